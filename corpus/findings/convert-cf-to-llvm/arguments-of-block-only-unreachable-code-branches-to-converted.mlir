// regionfuzz-fault: version=1
// fault: The arguments of a block that only unreachable code branches to are converted, and the branch is not.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=2264930861
// id: "adc8d31e1b29"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg0 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-cf-to-spirv seed=2107962135
// id: "364ccd0d65fe"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-spirv"
// pass: "convert-cf-to-spirv"
// pipeline: "builtin.module(convert-cf-to-spirv)"
// function: "ConvertControlFlowToSPIRVPass::runOnOperation"
// source: "ControlFlowToSPIRVPass.cpp (MLIRControlFlowToSPIRV)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-spirv"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.switch %arg2 : i32, [
      default: ^bb2(%arg0 : index)]
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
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

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2163116088
// id: "ab4615ec4304"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 6
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f3() {
    %c-3 = arith.constant -3 : index
    cf.br ^bb3
  ^bb1:  // no predecessors
    cf.br ^bb2(%c-3 : index)
  ^bb2(%0: index):  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb0, ^bb2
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
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=2958141490
// id: "e9f2a1a58615"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @f1(%arg0: index, %arg1: index) {
    cf.br ^bb2(%arg1 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg0 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=3882707017
// id: "3fafb0f8d873"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 12
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch","omp.loop_nest","omp.wsloop"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    omp.wsloop {
      omp.loop_nest (%arg1, %arg2) : index = (%c-3, %c2) to (%c7, %c-1) step (%c3, %c2) collapse(2) {
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb1
        cf.br ^bb1
      ^bb2(%0: index):  // pred: ^bb2
        cf.br ^bb2(%arg0 : index)
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2811047047
// id: "ebd94cbf6142"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f2(%arg0: index, %arg1: index) {
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb3
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
    cf.br ^bb1(%arg1 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
