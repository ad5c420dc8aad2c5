// regionfuzz-fault: version=1
// fault: A `transfer_write` of a 0-D vector is taken to overwrite its whole tensor, which is then not copied.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3611149044
// id: "46592ab1eecf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<i32>, tensor<2x2xi32>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%0 = bufferization.to_tensor %alloc : memref<2x2xi32> to tensor<2x2xi32>`"
// firstDifference.actual: "poison in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: vector<i32> {regionfuzz.value = dense<2> : tensor<i32>}) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<i32>, tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3321419669
// id: "f4b648464998"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<f32>, tensor<2x2xf32>`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%0 = bufferization.to_tensor %alloc : memref<2x2xf32> to tensor<2x2xf32>`"
// firstDifference.actual: "poison in element 1"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: vector<f32> {regionfuzz.value = dense<0x7F800000> : tensor<f32>}) -> tensor<2x2xf32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<f32>, tensor<2x2xf32>
    return %0 : tensor<2x2xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2365770653
// id: "fad3c86e9365"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.if","vector.transfer_write"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = true}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: vector<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2x2xi8> {
    %0 = scf.if %arg0 -> (tensor<2x2xi8>) {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %1 = vector.transfer_write %arg3, %arg2[%c0, %c0_0] {in_bounds = [true]} : vector<2xi8>, tensor<2x2xi8>
      scf.yield %1 : tensor<2x2xi8>
    } else {
      scf.yield %arg1 : tensor<2x2xi8>
    }
    return %0 : tensor<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=259115951
// id: "a3dc7ba45a0c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f5(%arg0: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg1: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) -> tensor<2x2x2xi8> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0_0, %c0_1] {in_bounds = [true, true]} : vector<2x2xi8>, tensor<2x2x2xi8>
    %1 = arith.addi %arg0, %0 : tensor<2x2x2xi8>
    return %1 : tensor<2x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
