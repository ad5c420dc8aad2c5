// regionfuzz-fault: version=1
// fault: An `scf.if` that yields a buffer gets a variable whose type cannot exist.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2365770653
// id: "553a45a5e002"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "generic form does not parse back: !emitc.lvalue cannot wrap !emitc.array type"
// signature.context: ["scf.if"]
module {
  func.func @f1(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: i1) {
    %0 = scf.if %arg2 -> (memref<2xi8>) {
      scf.yield %arg0 : memref<2xi8>
    } else {
      scf.yield %arg1 : memref<2xi8>
    }
    return
  }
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
