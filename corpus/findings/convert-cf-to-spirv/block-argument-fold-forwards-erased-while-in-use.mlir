// regionfuzz-fault: version=1
// fault: A block argument that a fold forwards is erased while in use.

// -----
// regionfuzz: version=1 subject=mlir/convert-cf-to-spirv seed=899888696
// id: "569ae03f7be2"
// kind: "crash"
// property: "references"
// subject: "mlir/convert-cf-to-spirv"
// pass: "convert-cf-to-spirv"
// pipeline: "builtin.module(convert-cf-to-spirv)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-spirv"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    cf.switch %arg1 : i8, [
      default: ^bb2(%arg0 : i8),
      0: ^bb1,
      0: ^bb2(%c1_i8 : i8)
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg0 : i8)
  ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
    %1 = arith.shrui %0, %c0_i8 : i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
