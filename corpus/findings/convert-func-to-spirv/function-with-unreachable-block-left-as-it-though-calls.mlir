// regionfuzz-fault: version=1
// fault: A function with an unreachable block is left as it is, though its calls are converted.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2695936772
// id: "863a5ff41dac"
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
// signature.symptom: "callee function _ not found in nearest symbol table"
// signature.context: ["a branch"]
// signature.conditions: ["a call","an unreachable block"]
// signature.exact: true
module {
  func.func private @f4() {
    call @f4() : () -> ()
    cf.br ^bb2
  ^bb1(%0: f64):  // no predecessors
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=797436052
// id: "f8aa39909e47"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "callee function _ not found in nearest symbol table"
// signature.context: ["a branch"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f1(%arg0: i32) {
    %cst = arith.constant 1.000000e+00 : f64
    cf.br ^bb1(%cst : f64)
  ^bb1(%0: f64):  // pred: ^bb0
    call @f1(%arg0) : (i32) -> ()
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
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=903802635
// id: "15a31de76acf"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 3
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "expects parent op _"
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f6() {
    return
  ^bb1:  // no predecessors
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
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=1361279784
// id: "a4a17e7463f7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 6
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque4()
  func.func private @f6() {
    cf.br ^bb1
  ^bb1:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb1
  ^bb2:  // no predecessors
    call @opaque4() : () -> ()
    cf.br ^bb1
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
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2055066735
// id: "f0428b451382"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 5
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "_ does not reference a valid function"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque2()
  func.func @f3() {
    return
  ^bb1:  // pred: ^bb1
    call @opaque2() : () -> ()
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1025917869
// id: "9fd869626fe1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 6
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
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
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2991909448
// id: "a3f1002b78d7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "callee function _ not found in nearest symbol table"
// signature.context: ["a branch"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f0() {
    call @f0() : () -> ()
    %cst = arith.constant 1.000000e+00 : f64
    cf.br ^bb1(%cst : f64)
  ^bb1(%0: f64):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
