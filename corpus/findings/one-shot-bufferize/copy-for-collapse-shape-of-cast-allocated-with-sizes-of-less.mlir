// regionfuzz-fault: version=1
// fault: The copy for a `collapse_shape` of a cast is allocated with the sizes of a less static type.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=694014426
// id: "32f5390c848c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::CollapseShapeOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "incorrect number of dynamic sizes"
// signature.context: ["option bufferize-function-boundaries","tensor.cast"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<3x3x2x3xf32>) -> tensor<3x3x1xf32> {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0, 0] [%c1, %c1, %c1_0, %c1] [1, 1, 1, 1] : tensor<3x3x2x3xf32> to tensor<?x?x?x?xf32>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx0_3 = index.constant 0
    %extracted_slice_4 = tensor.extract_slice %extracted_slice[%idx0, %c1_1, 0, %idx0_3] [%c1, %c1, %c1_2, 1] [1, %idx1, 1, 1] : tensor<?x?x?x?xf32> to tensor<?x?x?xf32>
    %cast = tensor.cast %extracted_slice_4 : tensor<?x?x?xf32> to tensor<3x3x1xf32>
    return %cast : tensor<3x3x1xf32>
  }
  func.func @f1() -> tensor<9x1xf32> {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]]], [[[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01], [2.800000e+01, 2.900000e+01, 3.000000e+01]], [[3.100000e+01, 3.200000e+01, 3.300000e+01], [3.400000e+01, 3.500000e+01, 3.600000e+01]]], [[[3.700000e+01, 3.800000e+01, 3.900000e+01], [4.000000e+01, 4.100000e+01, 4.200000e+01]], [[4.300000e+01, 4.400000e+01, 4.500000e+01], [4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01], [5.200000e+01, 5.300000e+01, 5.400000e+01]]]]> : tensor<3x3x2x3xf32>
    %0 = call @f0(%cst) : (tensor<3x3x2x3xf32>) -> tensor<3x3x1xf32>
    %collapsed = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<3x3x1xf32> into tensor<9x1xf32>
    return %collapsed : tensor<9x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
