// regionfuzz: version=1 subject=mlir/canonicalize seed=1482405250
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: tensor<?xi32>, %arg3: tensor<?x?x2x1xi32>) -> tensor<1x2xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg3[%c1, 0, %arg0, 0] [1, 1, 2, 1] [1, 1, 1, 1] : tensor<?x?x2x1xi32> to tensor<1x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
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
