// regionfuzz-fault: version=1
// fault: A write is forwarded to a read past a store to another argument, which may be the same buffer.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-transferop-opt seed=195065286
// id: "c8e4d390dab0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-transferop-opt"
// pass: "test-vector-transferop-opt"
// pipeline: "builtin.module(func.func(test-vector-transferop-opt))"
// function: "mlir::vector::transferOpflowOpt"
// source: "VectorTransferOpTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_read %arg1[], %arg3 : memref<i32>, vector<i32>`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 4 of 'func.func'"
// firstDifference.actual: "7"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-transferop-opt"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.store"]
// signature.conditions: ["another access","buffer arguments that alias"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: memref<i32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<7> : tensor<i32>}, %arg2: memref<i32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<7> : tensor<i32>}, %arg3: i32 {regionfuzz.value = 7 : i32}, %arg4: vector<i32> {regionfuzz.value = dense<7> : tensor<i32>}) -> vector<i32> {
    vector.transfer_write %arg4, %arg1[] : vector<i32>, memref<i32>
    memref.store %arg0, %arg2[] : memref<i32>
    %0 = vector.transfer_read %arg1[], %arg3 : memref<i32>, vector<i32>
    return %0 : vector<i32>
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
