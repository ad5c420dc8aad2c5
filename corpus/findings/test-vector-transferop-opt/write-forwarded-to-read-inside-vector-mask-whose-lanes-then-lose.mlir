// regionfuzz-fault: version=1
// fault: A write is forwarded to a read inside a `vector.mask`, whose lanes then lose their padding.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transferop-opt seed=701711744
// id: "edc9b21367a2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-transferop-opt"
// pass: "test-vector-transferop-opt"
// pipeline: "builtin.module(func.func(test-vector-transferop-opt))"
// function: "mlir::vector::transferOpflowOpt"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%0 = vector.mask %arg3 { vector.yield %arg2 : vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>`"
// firstDifference.actual: "-1 in element 0"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-transferop-opt"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access","one value in two places"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: vector<2x1xi32> {regionfuzz.value = dense<-1> : tensor<2x1xi32>}, %arg3: vector<2x1xi1> {regionfuzz.value = dense<false> : tensor<2x1xi1>}) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xi32>, memref<2x2xi32>
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transferop-opt))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1900247263
// id: "22eacea16291"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.erase_dead_alloc_and_stores"
// function: "mlir::vector::transferOpflowOpt"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %arg3 {in_bounds = [true]} : memref<2xf64>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>`"
// firstDifference.expected: "-1.25 in element 0"
// firstDifference.after: "`%0 = vector.mask %arg1 { vector.yield %arg2 : vector<2xf64> } : vector<2xi1> -> vector<2xf64>`"
// firstDifference.actual: "1 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.erase_dead_alloc_and_stores"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask"]
// signature.conditions: ["another access","one value in two places"]
module {
  func.func @f0(%arg0: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}, %arg2: vector<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg3: f64 {regionfuzz.value = -1.250000e+00 : f64}) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]} : vector<2xf64>, memref<2xf64>
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %arg3 {in_bounds = [true]} : memref<2xf64>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>
    return %0 : vector<2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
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
