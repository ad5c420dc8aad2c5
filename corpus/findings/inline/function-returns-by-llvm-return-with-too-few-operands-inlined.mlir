// regionfuzz-fault: version=1
// fault: A function that returns by `llvm.return` with too few operands is inlined, and its results are lost.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/inline seed=1961299490
// id: "5ee9b09e5e6b"
// kind: "crash"
// property: "references"
// subject: "mlir/inline"
// pass: "inline"
// pipeline: "builtin.module(inline)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "inline"
// signature.symptom: "an erased value is still in use"
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f0() -> (f32, i32, i32, vector<2x2xf32>, vector<2x2xf32>) {
    llvm.return
  }
  func.func @f1() -> f32 {
    %0:5 = call @f0() : () -> (f32, i32, i32, vector<2x2xf32>, vector<2x2xf32>)
    llvm.return %0#0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/inline seed=2094807761
// id: "38250dc8a79e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/inline"
// pass: "inline"
// pipeline: "builtin.module(inline)"
// function: "inlineRegionImpl"
// source: "InliningUtils.cpp (MLIRTransformUtils)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "inline"
// signature.symptom: "branch has _ operands for successor #_, but target block has _"
// signature.context: ["a branch"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func @f0() -> (i32, i32, i32, vector<2x2xi32>, vector<2x2xi32>) {
    llvm.br ^bb1
  ^bb1:  // pred: ^bb0
    llvm.br ^bb2
  ^bb2:  // pred: ^bb1
    llvm.br ^bb3
  ^bb3:  // pred: ^bb2
    llvm.br ^bb4
  ^bb4:  // pred: ^bb3
    llvm.return
  }
  func.func @f1() -> i32 {
    %0:5 = call @f0() : () -> (i32, i32, i32, vector<2x2xi32>, vector<2x2xi32>)
    llvm.return %0#0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
