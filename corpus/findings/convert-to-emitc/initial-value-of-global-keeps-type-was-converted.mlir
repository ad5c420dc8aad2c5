// regionfuzz-fault: version=1
// fault: The initial value of a global keeps a type that was converted.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=860953564
// id: "211fd223b917"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 1
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "initial value expected to be of type _, but was of type _"
// signature.exact: true
module {
  memref.global "private" constant @g0 : memref<8xindex> = dense<10>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
