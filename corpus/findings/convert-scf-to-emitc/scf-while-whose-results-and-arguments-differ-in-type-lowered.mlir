// regionfuzz-fault: version=1
// fault: An `scf.while` whose results and arguments differ in type is lowered through one set of variables.

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-emitc seed=3041218627
// id: "0e09d05ed1d8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-emitc"
// pass: "convert-scf-to-emitc"
// pipeline: "builtin.module(convert-scf-to-emitc)"
// function: "SCFToEmitCPass::runOnOperation"
// source: "SCFToEmitC.cpp (MLIRSCFToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-emitc"
// signature.symptom: "requires value_index_s type _"
// signature.context: ["scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: index) {
    scf.while (%arg3 = %arg0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1025809249
// id: "06df26175757"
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
// signature.symptom: "requires value_index_s type _"
// signature.context: ["scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    %c0 = arith.constant 0 : index
    scf.while (%arg2 = %c0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg0 : index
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
