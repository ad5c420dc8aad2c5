// regionfuzz: version=1 subject=mlir/canonicalize seed=34179676
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: tensor<1xi32>, %arg2: tensor<1x2xi32>, %arg3: index, %arg4: i64, %arg5: tensor<?xi64>, %arg6: tensor<?xi64>, %arg7: tensor<?x2xi32>) -> tensor<?xi64> {
    %c2 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [%arg3, %arg3, 2] [1, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %cast = tensor.cast %arg1 : tensor<1xi32> to tensor<?xi32>
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%extracted_slice, %arg7 : tensor<?x?x2xi32>, tensor<?x2xi32>) outs(%cast : tensor<?xi32>) -> tensor<?xi32>
    %extracted_slice_0 = tensor.extract_slice %arg2[0, 0] [%arg3, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
    %1 = linalg.vecmat ins(%0, %extracted_slice_0 : tensor<?xi32>, tensor<?x2xi32>) outs(%arg6 : tensor<?xi64>) -> tensor<?xi64>
    %2 = affine.for %arg8 = 2 to 3 iter_args(%arg9 = %1) -> (tensor<?xi64>) {
      affine.yield %arg5 : tensor<?xi64>
    }
    %3 = tensor.empty(%c2) : tensor<?xi64>
    %mapped = linalg.map ins(%2 : tensor<?xi64>) outs(%3 : tensor<?xi64>)
      (%in: i64, %init: i64) {
        linalg.yield %arg4 : i64
      }
    return %mapped : tensor<?xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-iterations=8 max-num-rewrites=1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
