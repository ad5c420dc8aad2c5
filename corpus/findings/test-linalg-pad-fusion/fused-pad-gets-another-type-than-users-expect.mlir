// regionfuzz-fault: version=1
// fault: A fused pad gets another type than its users expect.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=4054038808
// id: "f761c2b06bb1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<?x?x2xi8>, %arg2: i8) -> tensor<?x?x?xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi8>) outs(%arg1 : tensor<?x?x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<?x?x2xi8>
    %c0 = arith.constant 0 : index
    %c5_i8 = arith.constant 5 : i8
    %padded = tensor.pad %0 low[2, 0, %c0] high[0, 0, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %c5_i8 : i8
    } : tensor<?x?x2xi8> to tensor<?x?x?xi8>
    return %padded : tensor<?x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=1016313100
// id: "083010e67934"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["a structured op","tensor.expand_shape","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<1xi8>, %arg2: tensor<1xi8>, %arg3: i8, %arg4: index) -> tensor<?x2xi8> {
    %c2 = arith.constant 2 : index
    %c10_i8 = arith.constant 10 : i8
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<i8>, tensor<1xi8>) outs(%arg2 : tensor<1xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<1xi8>
    %padded = tensor.pad %0 nofold low[0] high[%c2] {
    ^bb0(%arg5: index):
      tensor.yield %c10_i8 : i8
    } : tensor<1xi8> to tensor<?xi8>
    %expanded = tensor.expand_shape %padded [[0, 1]] output_shape [%arg4, 2] : tensor<?xi8> into tensor<?x2xi8>
    return %expanded : tensor<?x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=1163536351
// id: "33db6f638060"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "failed to verify that expected result type to match dest type"
// signature.context: ["a structured op","tensor.insert_slice","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, d0)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<2x?xi32>, %arg4: index, %arg5: index, %arg6: index, %arg7: i32, %arg8: tensor<?x?xi32>) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg8 : tensor<2x2xi32>, tensor<?x?xi32>) outs(%arg1 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg7 : i32
    } -> tensor<2x2xi32>
    %padded = tensor.pad %0 low[%c0, 1] high[2, %arg4] {
    ^bb0(%arg9: index, %arg10: index):
      tensor.yield %arg0 : i32
    } : tensor<2x2xi32> to tensor<?x?xi32>
    %inserted_slice = tensor.insert_slice %arg3 into %padded[%arg6, 1] [2, %arg5] [1, 1] : tensor<2x?xi32> into tensor<?x?xi32>
    return %inserted_slice : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=3218020538
// id: "ab03537bae6e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<4x4xi32>, %arg2: i32, %arg3: index) -> tensor<?x?xi32> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<4x4xi32>) outs(%arg1 : tensor<4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<4x4xi32>
    %padded = tensor.pad %0 low[0, %c0] high[3, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg0 : i32
    } : tensor<4x4xi32> to tensor<7x?xi32>
    %padded_0 = tensor.pad %padded low[0, 0] high[%arg3, 0] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg2 : i32
    } : tensor<7x?xi32> to tensor<?x?xi32>
    return %padded_0 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=3187755538
// id: "2ecf99d8c8f3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "failed to verify that result type matches type of dest"
// signature.context: ["a structured op","tensor.insert","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x4xf32>, %arg1: f64, %arg2: f64, %arg3: tensor<1x4xf64>, %arg4: index) -> tensor<?x7xf64> {
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1x4xf32>) outs(%arg3 : tensor<1x4xf64>) {
    ^bb0(%in: f32, %out: f64):
      linalg.yield %arg2 : f64
    } -> tensor<1x4xf64>
    %padded = tensor.pad %0 nofold low[%c0, 0] high[0, 3] {
    ^bb0(%arg5: index, %arg6: index):
      tensor.yield %arg1 : f64
    } : tensor<1x4xf64> to tensor<?x7xf64>
    %inserted = tensor.insert %arg1 into %padded[%c0, %arg4] : tensor<?x7xf64>
    return %inserted : tensor<?x7xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=4010826704
// id: "4653e5fe1c18"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op","tensor.collapse_shape","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> ()>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i16, %arg1: tensor<?x?x2xi16>, %arg2: i16, %arg3: index) -> tensor<?x?xi16> {
    %c1_i16 = arith.constant 1 : i16
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : i16) outs(%arg1 : tensor<?x?x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %arg2 : i16
    } -> tensor<?x?x2xi16>
    %padded = tensor.pad %0 low[0, %arg3, %c0] high[2, %arg3, %c3] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %c1_i16 : i16
    } : tensor<?x?x2xi16> to tensor<?x?x?xi16>
    %collapsed = tensor.collapse_shape %padded [[0, 1], [2]] : tensor<?x?x?xi16> into tensor<?x?xi16>
    return %collapsed : tensor<?x?xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=2315888139
// id: "4b68b167f46b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op","tensor.insert_slice","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  func.func @f0(%arg0: tensor<3x3xi8>, %arg1: tensor<3x1x3xi32>, %arg2: i32, %arg3: i8, %arg4: tensor<3x1x3xi8>, %arg5: tensor<2x?x4x3xi32>, %arg6: i32, %arg7: index) -> tensor<2x?x4x3xi32> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4 : tensor<3x1x3xi8>) outs(%arg0, %arg1 : tensor<3x3xi8>, tensor<3x1x3xi32>) {
    ^bb0(%in: i8, %out: i8, %out_0: i32):
      linalg.yield %arg3, %arg6 : i8, i32
    } -> (tensor<3x3xi8>, tensor<3x1x3xi32>)
    %padded = tensor.pad %0#1 low[0, 0, 0] high[%c2, 3, 0] {
    ^bb0(%arg8: index, %arg9: index, %arg10: index):
      tensor.yield %arg2 : i32
    } : tensor<3x1x3xi32> to tensor<?x4x3xi32>
    %inserted_slice = tensor.insert_slice %padded into %arg5[%c0, %c0, 0, 0] [%arg7, 1, 4, 3] [1, %c1, 1, 1] : tensor<?x4x3xi32> into tensor<2x?x4x3xi32>
    return %inserted_slice : tensor<2x?x4x3xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=2883232791
// id: "bdacf795ea80"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["a structured op","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%c1_i32 : i32) outs(%arg1 : tensor<2x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x1xi32>
    %padded = tensor.pad %0 low[0, 0] high[1, %c0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i32
    } : tensor<2x1xi32> to tensor<3x?xi32>
    call @observe_0(%padded) : (tensor<3x?xi32>) -> ()
    return
  }
  func.func private @observe_0(tensor<3x?xi32>)
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
