// regionfuzz-fault: version=1
// fault: A loop that yields a size from `extract_strided_metadata` is taken to keep its other initial values.

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=743006246
// id: "98bf1003d360"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0:2 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg0, %arg5 = %c5_i32) -> (index, i32) {...}`"
// firstDifference.expected: "3"
// firstDifference.after: "`%c5_i32 = arith.constant 5 : i32`"
// firstDifference.actual: "5"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a view"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 8 : index}, %arg1: i32 {regionfuzz.value = 3 : i32}, %arg2: memref<?x2xindex, strided<[5, 1], offset: ?>> {regionfuzz.value = dense<0> : tensor<2x2xindex>}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c5_i32 = arith.constant 5 : i32
    %0:2 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg0, %arg5 = %c5_i32) -> (index, i32) {
      %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg2 : memref<?x2xindex, strided<[5, 1], offset: ?>> -> memref<index>, index, index, index, index, index
      scf.yield %sizes#1, %arg1 : index, i32
    }
    return %0#1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2071694078
// id: "b97dd59c179a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "mlir::dataflow::SparseConstantPropagation::visitOperation"
// source: "ConstantPropagationAnalysis.cpp (MLIRAnalysis)"
// firstDifference.before: "`%0 = scf.for %arg1 = %c0 to %c1_0 step %c1_1 iter_args(%arg2 = %c1) -> (index) {...}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%0 = ub.poison : index`"
// firstDifference.actual: "poison"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<2xi32, strided<[?], offset: ?>> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c1_0 step %c1_1 iter_args(%arg2 = %c1) -> (index) {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<2xi32, strided<[?], offset: ?>> -> memref<i32>, index, index, index
      scf.yield %sizes : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
