// regionfuzz: version=1 subject=mlir/canonicalize seed=3148241677
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x1x1xi32>, %arg1: i32, %arg2: tensor<?x2x?xi32>) -> tensor<1x2x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %c1 step %c1_0 iter_args(%arg4 = %arg0) -> (tensor<1x2x1x1xi32>) {
      %extracted_slice = tensor.extract_slice %arg4[0, 0, %arg3, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2x1x1xi32> to tensor<1x2xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x2x?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      } -> tensor<1x2xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg4[0, 0, %arg3, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2xi32> into tensor<1x2x1x1xi32>
      scf.yield %inserted_slice : tensor<1x2x1x1xi32>
    }
    return %0 : tensor<1x2x1x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
