// regionfuzz-fault: version=1
// fault: A cast to a type that EmitC lacks is converted.

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-emitc seed=1434040042
// id: "787b480728ee"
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
// signature.symptom: "operand #_ must be type supported by EmitC, but got _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i1) {
    %0 = arith.select %arg2, %arg0, %arg1 : memref<2xi32>
    return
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
