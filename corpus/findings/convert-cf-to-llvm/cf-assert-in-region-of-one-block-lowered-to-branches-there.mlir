// regionfuzz-fault: version=1
// fault: A `cf.assert` in a region of one block is lowered to branches there.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=346507073
// id: "d73a2e69a560"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["affine.if","cf.assert"]
// signature.exact: true
#set = affine_set<(d0) : (3 >= 0)>
module {
  func.func @f1(%arg0: index, %arg1: i1) {
    affine.if #set(%arg0) {
      cf.assert %arg1, "in range"
    } else {
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=3143212670
// id: "56f55aade4ae"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["cf.assert","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %c4 step %c1 {
      cf.assert %arg0, "in range"
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=535537902
// id: "c0f25115174f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["a branch","cf.assert","scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c-1_i8 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    scf.while : () -> () {
      cf.assert %arg1, "in range"
      scf.condition(%arg0)
    } do {
      scf.yield
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=2717046364
// id: "c3ad7d2c4b93"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["cf.assert","scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      cf.assert %arg0, "in range"
      scf.yield
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=788361560
// id: "a2757114b690"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["cf.assert","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    scf.if %arg0 {
    } else {
      cf.assert %arg1, "in range"
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=800689214
// id: "ab483c99f05e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["affine.for","cf.assert"]
// signature.exact: true
#map = affine_map<()[s0] -> (6)>
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    affine.for %arg2 = 0 to #map()[%arg0] {
      cf.assert %arg1, "in range"
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=188103122
// id: "5e8255561227"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["cf.assert","scf.forall"]
// signature.exact: true
module {
  func.func @f3(%arg0: i1, %arg1: index) {
    scf.forall (%arg2, %arg3, %arg4) = (%arg1, %arg1, 0) to (1, %arg1, 1) step (1, 1, 1) {
      cf.assert %arg0, "in range"
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=2954376404
// id: "e0341d31d2c4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["cf.assert","scf.index_switch"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    scf.index_switch %arg0
    case 3 {
      cf.assert %arg1, "in range"
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
    }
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
// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=3956419295
// id: "a785e98c6932"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-cf-to-llvm"
// pass: "convert-cf-to-llvm"
// pipeline: "builtin.module(convert-cf-to-llvm)"
// function: "ConvertControlFlowToLLVM::runOnOperation"
// source: "ControlFlowToLLVM.cpp (MLIRControlFlowToLLVM)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-cf-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["a branch","cf.assert","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c0_i32 = arith.constant 0 : i32
    cf.switch %c0_i32 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    scf.if %arg0 {
      cf.assert %arg1, "in range"
    } else {
    }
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
