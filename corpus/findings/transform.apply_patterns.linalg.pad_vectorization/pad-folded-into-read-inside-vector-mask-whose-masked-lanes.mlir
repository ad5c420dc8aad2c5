// regionfuzz-fault: version=1
// fault: A pad is folded into a read inside `vector.mask`, whose masked lanes then get the padding value of the pad.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3885258378
// id: "9ee701e91a21"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.pad_vectorization: PadOpVectorizationWithTransferReadPattern"
// function: "PadOpVectorizationWithTransferReadPattern"
// firstDifference.before: "argument 1 of 'func.func'"
// firstDifference.expected: "2"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "PadOpVectorizationWithTransferReadPattern"
// signature.symptom: "the result computes something else"
// signature.context: ["tensor.pad","vector.mask","vector.transfer_read"]
// signature.conditions: ["attribute nofold"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 2.000000e+00 : f64}, %arg2: vector<1x1x2xi1> {regionfuzz.value = dense<false> : tensor<1x1x2xi1>}, %arg3: index {regionfuzz.value = 8 : index}) -> vector<1x1x2xf64> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>
    %padded = tensor.pad %cst nofold low[0, 0, 0] high[0, 0, 0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg0 : f64
    } : tensor<2x2x2xf64> to tensor<2x2x2xf64>
    %0 = vector.mask %arg2 { vector.transfer_read %padded[%arg3, %c0, %c0], %arg1 {in_bounds = [true, true, true]} : tensor<2x2x2xf64>, vector<1x1x2xf64> } : vector<1x1x2xi1> -> vector<1x1x2xf64>
    return %0 : vector<1x1x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.pad_vectorization
      } : !transform.any_op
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
