// regionfuzz-fault: version=1
// fault: An op with an overflow flag is folded into the bounds, which become poison.

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=2973910340
// id: "799b8e3edc87"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "-123"
// firstDifference.after: "`%c1_i8 = arith.constant 1 : i8`"
// firstDifference.actual: "1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<f32> {regionfuzz.value = dense<1.000000e+00> : tensor<f32>}, %arg1: vector<f32> {regionfuzz.value = dense<2.000000e+00> : tensor<f32>}) -> vector<f32> {
    %c-126_i8 = arith.constant -126 : i8
    %c1_i8 = arith.constant 1 : i8
    %c3_i8 = arith.constant 3 : i8
    %c3_i8_0 = arith.constant 3 : i8
    %0 = scf.for %arg2 = %c-126_i8 to %c1_i8 step %c3_i8_0 iter_args(%arg3 = %arg0) -> (vector<f32>)  : i8 {
      %1 = arith.muli %arg2, %c3_i8 overflow<nsw> : i8
      scf.yield %arg1 : vector<f32>
    }
    return %0 : vector<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=416319358
// id: "aa6812e2ceb5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c5_i8 = arith.constant 5 : i8`"
// firstDifference.actual: "5"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -2 : i8}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %c1_i8 = arith.constant 1 : i8
    %c5_i8 = arith.constant 5 : i8
    %c4_i8 = arith.constant 4 : i8
    scf.for %arg3 = %c1_i8 to %c5_i8 step %c4_i8  : i8 {
      %0 = arith.addi %arg3, %arg0 overflow<nuw> : i8
      memref.store %arg0, %arg1[%arg2] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=1181326288
// id: "af6d140be8c7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "-1"
// firstDifference.after: "`%c0 = arith.constant 0 : index`"
// firstDifference.actual: "0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.muli","scf.for"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<[1, 2]> : tensor<2xi16>}) -> tensor<2xi16> {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg2 = %c-1 to %c0 step %c1 iter_args(%arg3 = %arg0) -> (tensor<2xi16>) {
      %1 = arith.muli %arg2, %c4 overflow<nuw> : index
      scf.yield %arg1 : tensor<2xi16>
    }
    return %0 : tensor<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=13456588
// id: "4c6991bdd01d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 0 of 'scf.for'"
// firstDifference.expected: "9223372036854775805"
// firstDifference.after: "`%c9223372036854775806 = arith.constant 9223372036854775806 : index`"
// firstDifference.actual: "9223372036854775806"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 1 : index}) {
    %c9223372036854775805 = arith.constant 9223372036854775805 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    scf.for unsigned %arg2 = %c9223372036854775805 to %c9223372036854775806 step %c2 {
      %0 = arith.addi %arg2, %c2_0 overflow<nsw> : index
      %c1 = arith.constant 1 : index
      memref.store %arg1, %arg0[%c1] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-range-folding seed=3064254060
// id: "feb117b9379b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-for-loop-range-folding"
// pass: "scf-for-loop-range-folding"
// pipeline: "builtin.module(scf-for-loop-range-folding)"
// function: "ForLoopRangeFolding::runOnOperation"
// source: "LoopRangeFolding.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %cst) -> (f32) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = scf.for %arg2 = %0 to %1 step %c1 iter_args(%arg3 = %cst) -> (f32) {...}`"
// firstDifference.actual: "3"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-range-folding"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.for"]
// signature.conditions: ["an empty loop","attribute overflowFlags"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 3.000000e+00 : f32}, %arg1: index {regionfuzz.value = -1 : index}) -> f32 {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = scf.for %arg2 = %c0 to %arg1 step %c1 iter_args(%arg3 = %cst) -> (f32) {
      %1 = arith.addi %arg2, %c4 overflow<nuw> : index
      scf.yield %arg0 : f32
    }
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-range-folding)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
