// regionfuzz: version=1 subject=mlir/transform-interpreter seed=86183324
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f1(%arg0: tensor<1x2x1x1xi8> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi8>}, %arg1: tensor<1x1x1x1xi8> {regionfuzz.value = dense<-1> : tensor<1x1x1x1xi8>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: tensor<1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi32>}, %arg4: i32 {regionfuzz.value = 0 : i32}, %arg5: i32 {regionfuzz.value = 4 : i32}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<1x2x1x1xi8>, tensor<1x1x1x1xi8>, i32, i32) outs(%arg3 : tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
    scf.parallel (%arg6, %arg7) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<1x2x1x1xi32>) outs(%0 : tensor<1x2x1x1xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg4 : i32
      } -> tensor<1x2x1x1xi32>
      scf.reduce 
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true} : (!transform.any_op) -> !transform.any_op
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
