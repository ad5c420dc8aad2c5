// regionfuzz-fault: version=1
// fault: A size that has no bound gives a null operand.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3647492196
// id: "a6f8a5eb8db1"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::impl::foldCastInterfaceOp"
// function: "mlir::impl::foldCastInterfaceOp"
// source: "CastInterfaces.cpp (MLIRCastInterfaces)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.code: "mlir::impl::foldCastInterfaceOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: index, %arg2: index, %arg3: tensor<?x?xi32>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %cst = arith.constant dense<1> : tensor<2x2xi32>
    %0 = scf.for %arg4 = %c1_0 to %c1 step %c1_1 iter_args(%arg5 = %cst) -> (tensor<2x2xi32>) {
      %padded = tensor.pad %arg3 nofold low[%arg1, %arg1] high[%arg1, %arg2] {
      ^bb0(%arg6: index, %arg7: index):
        tensor.yield %arg0 : i32
      } {regionfuzz.target} : tensor<?x?xi32> to tensor<?x?xi32>
      %cast = tensor.cast %padded : tensor<?x?xi32> to tensor<2x2xi32>
      scf.yield %cast : tensor<2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2189330149
// id: "b4444f40cb33"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::wouldOpBeTriviallyDead"
// function: "mlir::wouldOpBeTriviallyDead"
// source: "SideEffectInterfaces.cpp (MLIRSideEffectInterfaces)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.code: "mlir::wouldOpBeTriviallyDead"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0_i32 to %arg1 step %c1_i32  : i32 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2xf32>
      %transposed = linalg.transpose ins(%arg0 : tensor<2x2xf32>) outs(%0 : tensor<2x2xf32>) permutation = [0, 1]
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=188103122
// id: "c02ee79fa9b9"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::transform::MakeLoopIndependentOp::applyToOne"
// source: "TensorTransformOps.cpp (MLIRTensorTransformOps)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>) -> tensor<2x2xi32> {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg1 = %c3 to %c4 step %c3 iter_args(%arg2 = %arg0) -> (tensor<2x2xi32>) {
      %1 = tensor.empty() {regionfuzz.target} : tensor<2x2xi32>
      scf.yield %1 : tensor<2x2xi32>
    }
    return %0 : tensor<2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3714526215
// id: "c951221a8889"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::transform::MakeLoopIndependentOp::applyToOne"
// source: "TensorTransformOps.cpp (MLIRTensorTransformOps)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["a structured op","scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f1() {
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2x2xi32>
      %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3256519436
// id: "493e1fdbd621"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::transform::MakeLoopIndependentOp::applyToOne"
// source: "TensorTransformOps.cpp (MLIRTensorTransformOps)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["scf.for","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c0 to %c2 step %c1 {
      %padded = tensor.pad %arg0 low[2] high[%arg1] {
      ^bb0(%arg3: index):
        tensor.yield %c1_i32 : i32
      } {regionfuzz.target} : tensor<1xi32> to tensor<?xi32>
      %cast = tensor.cast %padded : tensor<?xi32> to tensor<2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2941555095
// id: "2475867ec8d4"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::transform::MakeLoopIndependentOp::applyToOne"
// source: "TensorTransformOps.cpp (MLIRTensorTransformOps)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["a structured op","scf.for","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f1(%arg0: f32, %arg1: tensor<2x2xf32>, %arg2: index, %arg3: f32) {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg4 = %c0_i32 to %c2_i32 step %c1_i32  : i32 {
      %padded = tensor.pad %arg1 low[%arg2, 0] high[%arg2, 0] {
      ^bb0(%arg5: index, %arg6: index):
        tensor.yield %arg0 : f32
      } {regionfuzz.target} : tensor<2x2xf32> to tensor<2x2xf32>
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
      %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%padded, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%cst_0 : tensor<f32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        linalg.yield %arg3 : f32
      } -> tensor<f32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1313294031
// id: "559a2fde77e7"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::linalg::FillOp::getEffects"
// function: "mlir::linalg::FillOp::getEffects"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FillOp::getEffects"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0.000000e+00 : f64
    scf.for %arg1 = %c2 to %arg0 step %c2 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2xf64>
      %1 = linalg.fill ins(%cst : f64) outs(%0 : tensor<2xf64>) -> tensor<2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=651902479
// id: "d0479644ce2b"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::linalg::IndexOp::fold"
// function: "mlir::linalg::IndexOp::fold"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::IndexOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op","linalg.index","scf.for","tensor.empty"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<i8>, %arg1: tensor<2x2xi8>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.for %arg2 = %c1 to %c4 step %c1 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2xi8>
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1, %arg0 : tensor<2x2xi8>, tensor<i8>) outs(%0 : tensor<2x2xi8>) {
      ^bb0(%in: i8, %in_0: i8, %out: i8):
        %2 = linalg.index 0 : index
        %3 = linalg.index 1 : index
        %4 = arith.index_cast %3 : index to i8
        linalg.yield %4 : i8
      } -> tensor<2x2xi8>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3547678300
// id: "b62f9c57b9b6"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::tensor::ExpandShapeOp::fold"
// function: "mlir::tensor::ExpandShapeOp::fold"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::tensor::ExpandShapeOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.expand_shape","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xf64>, %arg1: f64) -> tensor<2x2x2xf64> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]], [[[[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]], [[[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]]]]> : tensor<2x2x2x2x2xf64>
    %0:2 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0, %arg4 = %cst) -> (tensor<2x2x2xf64>, tensor<2x2x2x2x2xf64>) {
      %padded = tensor.pad %arg3 low[0, 0, 0] high[2, 0, 2] {
      ^bb0(%arg5: index, %arg6: index, %arg7: index):
        tensor.yield %arg1 : f64
      } {regionfuzz.target} : tensor<2x2x2xf64> to tensor<4x2x4xf64>
      %expanded = tensor.expand_shape %padded [[0, 1], [2], [3, 4]] output_shape [2, 2, 2, 2, 2] : tensor<4x2x4xf64> into tensor<2x2x2x2x2xf64>
      scf.yield %arg3, %expanded : tensor<2x2x2xf64>, tensor<2x2x2x2x2xf64>
    }
    return %0#0 : tensor<2x2x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3890260272
// id: "0d7b9d79a939"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent"
// function: "mlir::transform::MakeLoopIndependentOp::applyToOne"
// source: "TensorTransformOps.cpp (MLIRTensorTransformOps)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.tensor.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["a branch","a nested region","a structured op","scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c4 = arith.constant 4 : index
    scf.for %arg1 = %arg0 to %arg0 step %c4 {
      scf.execute_region {
        cf.br ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb1
        %0 = tensor.empty() {regionfuzz.target} : tensor<2xf64>
        %cst = arith.constant 0.000000e+00 : f64
        %1 = linalg.fill ins(%cst : f64) outs(%0 : tensor<2xf64>) -> tensor<2xf64>
        cf.br ^bb1
      }
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1804785319
// id: "0f404ba80353"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.make_loop_independent"
// function: "mlir::memref::replaceWithIndependentOp"
// source: "IndependenceTransforms.cpp (MLIRMemRefTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.make_loop_independent"
// signature.symptom: "an operand is null"
// signature.context: ["memref.alloca","scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %idx1 = index.constant 1
    scf.for %arg3 = %arg1 to %arg2 step %idx1 {
      %alloca = memref.alloca() {regionfuzz.target} : memref<2xi32>
      memref.copy %arg0, %alloca : memref<2xi32> to memref<2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloca"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.memref.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2790848048
// id: "57a7f72446a3"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::bufferization::OneShotAnalysisState::analyzeOp"
// function: "mlir::bufferization::OneShotAnalysisState::analyzeOp"
// source: "OneShotAnalysis.cpp (MLIRBufferizationTransforms)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::OneShotAnalysisState::analyzeOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a branch","scf.for","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<5xi32>, %arg1: tensor<1xi32>, %arg2: i32, %arg3: i32) {
    cf.switch %arg3 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %c3 step %c1 {
      %padded = tensor.pad %arg1 low[3] high[1] {
      ^bb0(%arg5: index):
        tensor.yield %arg2 : i32
      } {regionfuzz.target} : tensor<1xi32> to tensor<5xi32>
      %0 = arith.subi %arg0, %padded : tensor<5xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.bufferization.one_shot_bufferize %2 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=954847961
// id: "22d53049b15b"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::vector::TransferReadOp::fold"
// function: "mlir::vector::TransferReadOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::vector::TransferReadOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.pad","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: vector<4xi32>, %arg2: tensor<2xi32>, %arg3: index) -> tensor<2xi32> {
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %c0 = arith.constant 0 : index
    %0:2 = scf.for %arg4 = %arg3 to %arg3 step %c1 iter_args(%arg5 = %arg2, %arg6 = %arg1) -> (tensor<2xi32>, vector<4xi32>) {
      %padded = tensor.pad %arg5 low[0] high[2] {
      ^bb0(%arg7: index):
        tensor.yield %c-1_i32 : i32
      } {regionfuzz.target} : tensor<2xi32> to tensor<4xi32>
      %1 = vector.transfer_read %padded[%c0], %arg0 : tensor<4xi32>, vector<4xi32>
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst, %1 : tensor<2xi32>, vector<4xi32>
    }
    return %0#0 : tensor<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=82549686
// id: "04825b64e3d7"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::linalg::SoftmaxOp::getEffects"
// function: "mlir::linalg::SoftmaxOp::getEffects"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::SoftmaxOp::getEffects"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["linalg.softmax","scf.for","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f4() {
    %c1_i16 = arith.constant 1 : i16
    %c4_i16 = arith.constant 4 : i16
    %c3_i16 = arith.constant 3 : i16
    scf.for %arg0 = %c1_i16 to %c4_i16 step %c3_i16  : i16 {
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2xf64>
      %1 = linalg.softmax dimension(1) ins(%cst : tensor<2x2xf64>) outs(%0 : tensor<2x2xf64>) -> tensor<2x2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=578271642
// id: "451555d30b81"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::bufferization::OneShotAnalysisState::OneShotAnalysisState"
// function: "mlir::bufferization::OneShotAnalysisState::OneShotAnalysisState"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::OneShotAnalysisState::OneShotAnalysisState"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.empty"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    scf.for %arg1 = %c0 to %c7 step %c1 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2x2xi32>
      %1 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<?x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      transform.bufferization.eliminate_empty_tensors %arg0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3602938855
// id: "722e0cc40919"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::bufferization::MaterializeInDestinationOp::getEffects"
// function: "mlir::bufferization::MaterializeInDestinationOp::getEffects"
// source: "BufferizationOps.cpp (MLIRBufferizationDialect)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::MaterializeInDestinationOp::getEffects"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["bufferization.materialize_in_destination","scf.for","tensor.empty"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f1(%arg0: tensor<2xf32>) {
    %c3_i16 = arith.constant 3 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c7_i16 = arith.constant 7 : i16
    scf.for %arg1 = %c-1_i16 to %c7_i16 step %c3_i16  : i16 {
      %0 = tensor.empty() {regionfuzz.target} : tensor<2xf32>
      %1 = bufferization.materialize_in_destination %arg0 in %0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3810759260
// id: "1e5e038408fb"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::tensor::ExtractSliceOp::fold"
// function: "mlir::tensor::ExtractSliceOp::fold"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::tensor::ExtractSliceOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.empty","tensor.extract_slice"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<2xi8>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %arg0) -> (tensor<2xi8>) {
      %1 = tensor.empty() {regionfuzz.target} : tensor<5xi8>
      %extracted_slice = tensor.extract_slice %1[0] [2] [4] : tensor<5xi8> to tensor<2xi8>
      func.call @effect() : () -> ()
      scf.yield %extracted_slice : tensor<2xi8>
    }
    return
  }
  func.func private @effect()
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.empty"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %2 {
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=64424496
// id: "cb1a454ae906"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.tensor.make_loop_independent: mlir::transform::TransformState::recordOpHandleInvalidationOne"
// function: "mlir::transform::TransformState::recordOpHandleInvalidationOne"
// source: "TransformInterfaces.cpp (MLIRTransformDialectInterfaces)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::transform::TransformState::recordOpHandleInvalidationOne"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for","tensor.pad"]
// signature.exact: true
module {
  func.func @f1(%arg0: f64, %arg1: tensor<?xf64>, %arg2: index, %arg3: index) {
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %idx6 = index.constant 6
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %0 = scf.for %arg4 = %idx0 to %idx6 step %idx1 iter_args(%arg5 = %cst) -> (tensor<2xf64>) {
      %padded = tensor.pad %arg1 low[%arg2] high[%arg3] {
      ^bb0(%arg6: index):
        tensor.yield %arg0 : f64
      } {regionfuzz.target} : tensor<?xf64> to tensor<2xf64>
      scf.yield %padded : tensor<2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.tensor.make_loop_independent %0 {num_loops = 1 : i64} : (!transform.any_op) -> !transform.any_op
      %2 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.structured.hoist_redundant_vector_broadcasts %2 : (!transform.any_op) -> !transform.any_op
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
