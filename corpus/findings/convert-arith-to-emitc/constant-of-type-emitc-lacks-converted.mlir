// regionfuzz-fault: version=1
// fault: A constant of a type that EmitC lacks is converted.

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-emitc seed=1627594344
// id: "f24472c2e52d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-emitc"
// pass: "convert-arith-to-emitc"
// pipeline: "builtin.module(convert-arith-to-emitc)"
// function: "ConvertArithToEmitC::runOnOperation"
// source: "ArithToEmitCPass.cpp (MLIRArithToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-emitc"
// signature.symptom: "result #_ must be type supported by EmitC, but got _"
// signature.exact: true
module {
  func.func @f0() -> i128 {
    %c7_i128 = arith.constant 7 : i128
    return %c7_i128 : i128
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
