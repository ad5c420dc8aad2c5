// regionfuzz: version=1 subject=mlir/transform-interpreter seed=326276236
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg1: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg2: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg3: f64 {regionfuzz.value = 5.000000e+00 : f64}, %arg4: index {regionfuzz.value = 2 : index}) {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg0 : tensor<2x2x1xf64>, tensor<2x2x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    affine.parallel (%arg5) = (symbol(%arg4)) to (4) {
      %1 = scf.forall (%arg6) = (0) to (2) step (2) shared_outs(%arg7 = %0) -> (tensor<2x2x1xf64>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg2 into %arg7[%arg6, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf64> into tensor<2x2x1xf64>
        }
      }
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
