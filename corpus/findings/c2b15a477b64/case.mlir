// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1690012435
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: tensor<2xf32>, %arg1: index, %arg2: tensor<2xf32>, %arg3: i32, %arg4: i1, %arg5: f32, %arg6: tensor<2xf32>) -> i32 {
    %0:2 = scf.if %arg4 -> (i32, tensor<2xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[0] [%arg1] [1] : tensor<2xf32> to tensor<?xf32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2, %extracted_slice : tensor<2xf32>, tensor<?xf32>) outs(%arg6 : tensor<2xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        linalg.yield %arg5 : f32
      } -> tensor<2xf32>
      scf.yield %arg3, %1 : i32, tensor<2xf32>
    } else {
      scf.yield %arg3, %arg0 : i32, tensor<2xf32>
    }
    return %0#0 : i32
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
