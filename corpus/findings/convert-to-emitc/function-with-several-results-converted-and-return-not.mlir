// regionfuzz-fault: version=1
// fault: A function with several results is converted, and its return is not.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1139802127
// id: "273ad5373b6d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 2
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "expects parent op _"
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i32>) {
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

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=3702306731
// id: "3c0543afa3cd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "result type mismatch at index _"
// signature.exact: true
module {
  func.func @f0() {
    %c1 = arith.constant 1 : index
    %0 = call @f1(%c1) : (index) -> index
    return
  }
  func.func @f1(%arg0: index) -> index {
    return %arg0 : index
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
