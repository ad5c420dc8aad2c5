// regionfuzz-fault: version=1
// fault: A read and write that are masked or out of bounds are hoisted, so that lanes without memory carry values.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=97179955
// id: "ebb999a50497"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers"
// function: "mlir::linalg::hoistRedundantVectorTransfers"
// source: "Hoisting.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = vector.transfer_read %arg0[%c0, %c0], %arg1, %cst_0 : memref<1x1xf64>, vector<2xf64>`"
// firstDifference.expected: "5.25 in element 1"
// firstDifference.after: "argument 2 of 'scf.for'"
// firstDifference.actual: "10.5 in element 1"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_redundant_vector_transfers"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number","another access","one value in two places"]
module {
  func.func @f1(%arg0: memref<1x1xf64> {regionfuzz.value = dense<0x4170000010000000> : tensor<1x1xf64>}, %arg1: f64 {regionfuzz.value = 5.250000e+00 : f64}) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %cst = arith.constant dense<1.000000e+00> : vector<2xf64>
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c1 step %c5270498306774157604 iter_args(%arg3 = %cst) -> (vector<2xf64>) {
      %cst_0 = arith.constant dense<false> : vector<2xi1>
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1, %cst_0 : memref<1x1xf64>, vector<2xf64>
      %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf64>
      %2 = arith.mulf %1, %cst_1 : vector<2xf64>
      vector.transfer_write %2, %arg0[%c0, %c0], %cst_0 : vector<2xf64>, memref<1x1xf64>
      scf.yield %1 : vector<2xf64>
    }
    return %0 : vector<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2190517334
// id: "e9f97ff60e91"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers"
// function: "mlir::linalg::hoistRedundantVectorTransfers"
// source: "Hoisting.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = vector.transfer_read %arg0[%c0, %c0], %arg1 {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<1x1xi32>, vector<2xi32>`"
// firstDifference.expected: "-1 in element 1"
// firstDifference.after: "argument 2 of 'scf.for'"
// firstDifference.actual: "0 in element 1"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_redundant_vector_transfers"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["another access","one value in two places"]
#map = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: memref<1x1xi32> {regionfuzz.value = dense<1> : tensor<1x1xi32>}, %arg1: i32 {regionfuzz.value = -1 : i32}, %arg2: vector<1xi32> {regionfuzz.value = dense<5> : tensor<1xi32>}) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg4 = %arg2) -> (vector<1xi32>)  : i32 {
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1 {permutation_map = #map} : memref<1x1xi32>, vector<2xi32>
      %cst = arith.constant dense<0> : vector<2xi32>
      %2 = arith.muli %1, %cst : vector<2xi32>
      vector.transfer_write %2, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, memref<1x1xi32>
      %3 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
      scf.yield %3 : vector<1xi32>
    }
    return %0 : vector<1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3193075122
// id: "a20f5d066db1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers"
// function: "mlir::linalg::hoistRedundantVectorTransfers"
// source: "Hoisting.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = vector.transfer_read %arg0[%c0, %c0, %c0], %c-1_i16 {in_bounds = [true, true, false]} : memref<1x2x1xi16>, vector<1x2x2xi16>`"
// firstDifference.expected: "-1 in element 1"
// firstDifference.after: "argument 2 of 'affine.for'"
// firstDifference.actual: "-2 in element 1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_redundant_vector_transfers"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
// signature.conditions: ["another access","one value in two places"]
module {
  func.func @f0(%arg0: memref<1x2x1xi16> {regionfuzz.value = dense<-1> : tensor<1x2x1xi16>}, %arg1: vector<1x2x2xi16> {regionfuzz.value = dense<0> : tensor<1x2x2xi16>}) -> vector<1x2x2xi16> {
    %c0 = arith.constant 0 : index
    %c-1_i16 = arith.constant -1 : i16
    %0 = affine.for %arg2 = 0 to 2 iter_args(%arg3 = %arg1) -> (vector<1x2x2xi16>) {
      %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %c-1_i16 {in_bounds = [true, true, false]} : memref<1x2x1xi16>, vector<1x2x2xi16>
      %2 = arith.addi %1, %1 : vector<1x2x2xi16>
      vector.transfer_write %2, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, false]} : vector<1x2x2xi16>, memref<1x2x1xi16>
      affine.yield %1 : vector<1x2x2xi16>
    }
    return %0 : vector<1x2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1885933252
// id: "a0d51ca836e5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers"
// function: "mlir::linalg::hoistRedundantVectorTransfers"
// source: "Hoisting.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 {in_bounds = [false, true, true]} : memref<2x2x2xi32>, vector<3x2x1xi32>`"
// firstDifference.expected: "1 in element 4"
// firstDifference.after: "argument 2 of 'scf.for'"
// firstDifference.actual: "0 in element 4"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.hoist_redundant_vector_transfers"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a negative number","another access","one value in two places"]
module {
  func.func @f0(%arg0: memref<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: vector<3x2x1xi32> {regionfuzz.value = dense<0> : tensor<3x2x1xi32>}, %arg3: vector<3x2x1xi32> {regionfuzz.value = dense<0> : tensor<3x2x1xi32>}, %arg4: vector<3x2x1xi1> {regionfuzz.value = dense<[[[true], [false]], [[false], [true]], [[true], [false]]]> : tensor<3x2x1xi1>}) -> vector<3x2x1xi32> {
    %c0 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %0 = scf.for %arg5 = %c-3 to %c0_0 step %c2 iter_args(%arg6 = %arg2) -> (vector<3x2x1xi32>) {
      %1 = vector.transfer_read %arg0[%c0, %c0, %c0], %arg1 {in_bounds = [false, true, true]} : memref<2x2x2xi32>, vector<3x2x1xi32>
      %2 = arith.select %arg4, %arg3, %1 : vector<3x2x1xi1>, vector<3x2x1xi32>
      vector.transfer_write %2, %arg0[%c0, %c0, %c0] {in_bounds = [false, true, true]} : vector<3x2x1xi32>, memref<2x2x2xi32>
      scf.yield %1 : vector<3x2x1xi32>
    }
    return %0 : vector<3x2x1xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
