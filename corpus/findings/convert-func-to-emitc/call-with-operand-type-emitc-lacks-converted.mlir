// regionfuzz-fault: version=1
// fault: A call with an operand type that EmitC lacks is converted.

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=211040199
// id: "5e014cac5fe9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand #_ must be variadic of type supported by EmitC, but got _"
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>) {
    return
  }
  func.func @f4(%arg0: memref<2xi8>) {
    call @f0(%arg0) : (memref<2xi8>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
