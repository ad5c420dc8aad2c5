// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2941555095
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f1(%arg0: f32, %arg1: tensor<2x2xf32>, %arg2: index, %arg3: f32) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg4 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
      %padded = tensor.pad %arg1 low[%arg2, 0] high[%arg2, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %arg0 : f32
      } {regionfuzz.target} : tensor<2x2xf32> to tensor<2x2xf32>
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
      %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%padded, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_0 : tensor<f32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        linalg.yield %arg3 : f32
      } -> tensor<f32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
