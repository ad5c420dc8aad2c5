// regionfuzz-fault: version=1
// fault: When sizes become constant, the source of a rank-expanding insert_slice is cast to a type that drops a different unit dimension.
// upstream: 217361
// regressions: structured/insert-slice-fold-drops-wrong-unit-dimension

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "8bd4b4aa1438"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// blame: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpConstantArgumentFolder"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.context: ["tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<4x6x2xi32>) -> tensor<4x6x2xi32> {
    %c5 = arith.constant 5 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[2, 0, 1] [1, %c5, 1] [1, 1, 1] : tensor<1x?xi32> into tensor<4x6x2xi32>
    return %inserted_slice : tensor<4x6x2xi32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3079255040
// id: "1b1ef21f0e42"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpConstantArgumentFolder"
// signature.symptom: "slice along dimension _ runs out-of-bounds: _ >= _"
// signature.context: ["a structured op","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f0(%arg0: tensor<1x2x2x1xf32>, %arg1: f32) -> tensor<1x2x2x1xf32> {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[0, %c0, %c0_0, 0] [1, 2, 2, 1] [2, 1, 1, 3] : tensor<1x2x2x1xf32> to tensor<1x2x2xf32>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice, %cst : tensor<1x2x2xf32>, tensor<2xf32>) outs(%extracted_slice : tensor<1x2x2xf32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<1x2x2xf32>
    %inserted_slice = tensor.insert_slice %0 into %arg0[0, %c0, %c0_0, 0] [1, 2, 2, 1] [2, 1, 1, 3] : tensor<1x2x2xf32> into tensor<1x2x2x1xf32>
    return %inserted_slice : tensor<1x2x2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3922385027
// id: "b814ef568ed8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpConstantArgumentFolder"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.insert_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x11x2xi32>, %arg1: tensor<1x6xi32>) -> tensor<1x11x2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %padded = tensor.pad %arg1 low[0, 3] high[0, 2] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c1_i32 : i32
    } : tensor<1x6xi32> to tensor<1x11xi32>
    %inserted_slice = tensor.insert_slice %padded into %arg0[%c0, 0, 0] [1, 11, 1] [2, 1, 1] : tensor<1x11xi32> into tensor<1x11x2xi32>
    return %inserted_slice : tensor<1x11x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2182595930
// id: "51f57fa49eaa"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0, %arg2, %c0] [%arg3, 1, %c2, 1] [1, 2, 1, 1] : tensor<?x1x?xi16> into tensor<4x?x4x1xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = tensor.cast %arg0 : tensor<?x1x?xi16> to tensor<?x?x1xi16>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpConstantArgumentFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["tensor.insert_slice"]
module {
  func.func @f0(%arg0: tensor<?x1x?xi16> {regionfuzz.value = dense<0> : tensor<4x1x2xi16>}, %arg1: tensor<4x?x4x1xi16> {regionfuzz.value = dense<0> : tensor<4x8x4x1xi16>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = 4 : index}) -> tensor<4x?x4x1xi16> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, 0, %arg2, %c0] [%arg3, 1, %c2, 1] [1, 2, 1, 1] : tensor<?x1x?xi16> into tensor<4x?x4x1xi16>
    return %inserted_slice : tensor<4x?x4x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1499929209
// id: "6a8faf32212d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// function: "InsertSliceOpConstantArgumentFolder<mlir::tensor::InsertSliceOp>"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "InsertSliceOpConstantArgumentFolder"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a structured op","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x2x1xi32>, %arg1: index, %arg2: i32, %arg3: tensor<?xi32>) -> tensor<1x2x2x1xi32> {
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%c0, 0, %arg1, %c0] [1, 2, 1, 1] [1, 1, 2, 1] : tensor<1x2x2x1xi32> to tensor<1x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg3 : tensor<?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<1x2xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg0[%c0, 0, %arg1, %c0] [1, 2, 1, 1] [1, 1, 2, 1] : tensor<1x2xi32> into tensor<1x2x2x1xi32>
    return %inserted_slice : tensor<1x2x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
