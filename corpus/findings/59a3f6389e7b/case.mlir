// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=3954498094
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>, %arg2: index, %arg3: i32) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %arg1) -> (tensor<2x2xi32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice : tensor<?x2xi32>) outs(%arg5 : tensor<2x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg3 : i32
      } -> tensor<2x2xi32>
      scf.yield %1 : tensor<2x2xi32>
    }
    return %0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
