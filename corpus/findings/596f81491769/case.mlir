// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2941555095
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (2, d1)>
module {
  func.func private @opaque0()
  func.func @f1(%arg0: i1, %arg1: tensor<3x2xf32>, %arg2: tensor<2x2xf32>, %arg3: f32, %arg4: tensor<2x?xf32>) {
    %0 = scf.if %arg0 -> (tensor<2x2xf32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg1 : tensor<2x2xf32>, tensor<3x2xf32>) outs(%arg4 : tensor<2x?xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        linalg.yield %arg3 : f32
      } -> tensor<2x?xf32>
      %cast = tensor.cast %1 : tensor<2x?xf32> to tensor<2x2xf32>
      func.call @opaque0() : () -> ()
      scf.yield %cast : tensor<2x2xf32>
    } else {
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      scf.yield %cst : tensor<2x2xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
