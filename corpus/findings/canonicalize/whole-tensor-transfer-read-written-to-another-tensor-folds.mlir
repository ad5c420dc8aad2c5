// regionfuzz-fault: version=1
// fault: A whole-tensor transfer_read that is written to another tensor folds to the source, although the read is masked and pads a lane.
// upstream: 192966
// regressions: structured/masked-read-then-write-folds-to-source

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "a40dcac424de"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// blame: "fold of 'vector.transfer_write'"
// function: "mlir::vector::TransferWriteOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "0 in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_write'"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_read","vector.transfer_write"]
module {
  func.func @f(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg0[%c0], %c1_i32, %arg2 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
    %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
    return %1 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-mask seed=998305842
// id: "6bcb7c3520f2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/lower-vector-mask"
// pass: "lower-vector-mask"
// pipeline: "builtin.module(func.func(lower-vector-mask))"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%1 = vector.transfer_write %0, %arg1[%c0], %arg3 {in_bounds = [true]} : vector<2xi16>, tensor<2xi16>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "argument 4 of 'func.func'"
// firstDifference.actual: "0 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.transfer_read","vector.transfer_write"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 0 : i16}, %arg1: tensor<2xi16> {regionfuzz.value = dense<[1, 2]> : tensor<2xi16>}, %arg2: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}, %arg3: vector<2xi1> {regionfuzz.value = dense<false> : tensor<2xi1>}, %arg4: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}) -> tensor<2xi16> {
    vector.mask %arg2 { vector.yield } : vector<1xi1>
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg4[%c0], %arg0, %arg3 {in_bounds = [true]} : tensor<2xi16>, vector<2xi16>
    %1 = vector.transfer_write %0, %arg1[%c0], %arg3 {in_bounds = [true]} : vector<2xi16>, tensor<2xi16>
    return %1 : tensor<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
