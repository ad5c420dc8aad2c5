// regionfuzz-fault: version=1
// fault: A call or return in an unreachable block is not converted with its function.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1976748095
// id: "5c5f58881736"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "expects parent op _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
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

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=1668266533
// id: "2e3d7580ba28"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-llvm"
// pass: "convert-func-to-llvm"
// pipeline: "builtin.module(convert-func-to-llvm)"
// function: "ConvertFuncToLLVMPass::runOnOperation"
// source: "FuncToLLVM.cpp (MLIRFuncToLLVM)"
// ops: 6
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-llvm"
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque1()
  func.func @f2() {
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    return
  ^bb2:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=1976748095
// id: "3a2c09beed80"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-llvm"
// pass: "convert-func-to-llvm"
// pipeline: "builtin.module(convert-func-to-llvm)"
// function: "ConvertFuncToLLVMPass::runOnOperation"
// source: "FuncToLLVM.cpp (MLIRFuncToLLVM)"
// ops: 7
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-llvm"
// signature.symptom: "expects parent op _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f3() {
    llvm.br ^bb4
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return
  ^bb3:  // pred: ^bb3
    llvm.br ^bb3
  ^bb4:  // pred: ^bb0
    llvm.br ^bb5
  ^bb5:  // pred: ^bb4
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=1141000747
// id: "ca4d9a7e066f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-llvm"
// pass: "convert-func-to-llvm"
// pipeline: "builtin.module(convert-func-to-llvm)"
// function: "ConvertFuncToLLVMPass::runOnOperation"
// source: "FuncToLLVM.cpp (MLIRFuncToLLVM)"
// ops: 3
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-llvm"
// signature.symptom: "expects parent op _"
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @f0() {
    return
  ^bb1:  // no predecessors
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=545375977
// id: "929e7df70373"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "_ does not reference a valid function"
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque3()
  func.func @f4(%arg0: i64) {
    return
  ^bb1:  // no predecessors
    call @opaque3() : () -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=457759889
// id: "93839fe0f7b3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 14
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch","omp.loop_nest","omp.wsloop"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f1() {
    %idx3 = index.constant 3
    %idx15 = index.constant 15
    %c2 = arith.constant 2 : index
    omp.wsloop {
      omp.loop_nest (%arg0) : index = (%idx3) to (%idx15) step (%c2) {
        cf.br ^bb4
      ^bb1:  // pred: ^bb1
        cf.br ^bb1
      ^bb2:  // pred: ^bb2
        cf.br ^bb2
      ^bb3:  // no predecessors
        func.call @opaque0() : () -> ()
        cf.br ^bb4
      ^bb4:  // 2 preds: ^bb0, ^bb3
        omp.yield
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
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=3031084105
// id: "8aa52412cdea"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "expects parent op _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0() {
    return
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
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
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=769991503
// id: "5aaa98b889d1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 3
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "expects parent op _"
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @f0() {
    return
  ^bb1:  // no predecessors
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

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1948879538
// id: "294e8566feba"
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
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque1()
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2757359273
// id: "acd9d28e4854"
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
// signature.symptom: "expects parent op _"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0() {
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // pred: ^bb2
    cf.br ^bb2
  ^bb3:  // no predecessors
    return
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

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1644657295
// id: "f688acfa95d8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 6
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque1()
  func.func @f2() {
    cf.br ^bb2
  ^bb1:  // no predecessors
    call @opaque1() : () -> ()
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
