// regionfuzz-fault: version=1
// fault: A transpose is folded into a pack whose result type is then inferred anew.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=279623253
// id: "e6f4856ff4c7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 8
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: index, %arg3: i8, %arg4: tensor<2x?x2x?xi8>) -> tensor<2x?x2x?xi8> {
    %c7_i8 = arith.constant 7 : i8
    %transposed = linalg.transpose ins(%arg0 : tensor<2x2xi8>) outs(%arg1 : tensor<2x2xi8>) permutation = [0, 1]
    %pack = linalg.pack %transposed padding_value(%c7_i8 : i8) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg2] into %arg4 : tensor<2x2xi8> -> tensor<2x?x2x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%pack : tensor<2x?x2x?xi8>) outs(%pack : tensor<2x?x2x?xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x?x2x?xi8>
    return %0 : tensor<2x?x2x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2358812804
// id: "36758250c4c4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["a structured op","linalg.pack","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x8xi32>, %arg1: tensor<4x8xi32>, %arg2: tensor<?x2x4x2xi32>, %arg3: tensor<?x2x4x2xi32>) -> tensor<?x2x4x2xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %transposed = linalg.transpose ins(%arg0 : tensor<4x8xi32>) outs(%arg1 : tensor<4x8xi32>) permutation = [0, 1]
    %pack = linalg.pack %transposed inner_dims_pos = [1, 0] inner_tiles = [4, 2] into %arg3 : tensor<4x8xi32> -> tensor<?x2x4x2xi32>
    %0 = scf.for %arg4 = %c0 to %c2 step %c2 iter_args(%arg5 = %pack) -> (tensor<?x2x4x2xi32>) {
      scf.yield %arg2 : tensor<?x2x4x2xi32>
    }
    return %0 : tensor<?x2x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3143061961
// id: "ef1491e7417d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "expected dimension _ of collapsed type to be static value of _"
// signature.context: ["a structured op","linalg.pack","tensor.collapse_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x16xi16>, %arg1: tensor<2x16xi16>, %arg2: tensor<1x?x2x8xi16>) -> tensor<1x?x16xi16> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x16xi16>) outs(%arg1 : tensor<2x16xi16>) permutation = [0, 1]
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [2, 8] into %arg2 : tensor<2x16xi16> -> tensor<1x?x2x8xi16>
    %collapsed = tensor.collapse_shape %pack [[0], [1], [2, 3]] : tensor<1x?x2x8xi16> into tensor<1x?x16xi16>
    return %collapsed : tensor<1x?x16xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2335244177
// id: "469be1e4ff38"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op","linalg.pack","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1xf32>, %arg1: tensor<?x?xf32>, %arg2: index, %arg3: tensor<?x5x2x1xf32>, %arg4: tensor<?x?xf32>, %arg5: index) -> tensor<?x5x2x1xf32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<?x?xf32>) outs(%arg4 : tensor<?x?xf32>) permutation = [0, 1]
    %pack = linalg.pack %transposed inner_dims_pos = [0] inner_tiles = [1] into %arg0 : tensor<?x?xf32> -> tensor<2x2x1xf32>
    %inserted_slice = tensor.insert_slice %pack into %arg3[1, 1, %arg2, 0] [1, 2, 2, 1] [%arg5, 1, 1, 1] : tensor<2x2x1xf32> into tensor<?x5x2x1xf32>
    return %inserted_slice : tensor<?x5x2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2602114776
// id: "5b3f5fc3a22e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "failed to verify that result type matches type of dest"
// signature.context: ["a structured op","linalg.pack","tensor.insert"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: tensor<?x?x?x1xf64>, %arg2: tensor<1x2xf64>, %arg3: tensor<2x1xf64>, %arg4: index) -> tensor<?x?x?x1xf64> {
    %c0 = arith.constant 0 : index
    %transposed = linalg.transpose ins(%arg3 : tensor<2x1xf64>) outs(%arg2 : tensor<1x2xf64>) permutation = [1, 0]
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [%arg4, 1] into %arg1 : tensor<1x2xf64> -> tensor<?x?x?x1xf64>
    %inserted = tensor.insert %arg0 into %pack[%c0, %c0, %c0, %c0] : tensor<?x?x?x1xf64>
    return %inserted : tensor<?x?x?x1xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3097353766
// id: "7111146ab2f3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x4xi32>, %arg2: tensor<?x2x4x2xi32>, %arg3: tensor<2x4xi32>) -> tensor<?x2x4x2xi32> {
    %transposed = linalg.transpose ins(%arg1 : tensor<2x4xi32>) outs(%arg3 : tensor<2x4xi32>) permutation = [0, 1]
    %pack = linalg.pack %transposed padding_value(%arg0 : i32) inner_dims_pos = [0, 1] inner_tiles = [4, 2] into %arg2 : tensor<2x4xi32> -> tensor<?x2x4x2xi32>
    return %pack : tensor<?x2x4x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2476952728
// id: "18a8d3709af2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "expected dimension _ of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic"
// signature.context: ["a structured op","linalg.pack","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x2xi16>, %arg1: index, %arg2: tensor<?x?x2xi16>, %arg3: index) -> tensor<1x?x?x2xi16> {
    %transposed = linalg.transpose ins(%arg0 : tensor<?x2xi16>) outs(%arg0 : tensor<?x2xi16>) permutation = [0, 1]
    %pack = linalg.pack %transposed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %arg2 : tensor<?x2xi16> -> tensor<?x?x2xi16>
    %expanded = tensor.expand_shape %pack [[0, 1], [2], [3]] output_shape [1, %arg1, %arg3, 2] : tensor<?x?x2xi16> into tensor<1x?x?x2xi16>
    return %expanded : tensor<1x?x?x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=949424078
// id: "1b31b5fdf1be"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp"
// function: "mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldProducerPackWithConsumerLinalgTransposeOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","linalg.pack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<?x?x?xi32>, %arg2: tensor<?x?x?xi32>, %arg3: index) -> tensor<?x?x?xi32> {
    %pack = linalg.pack %arg0 inner_dims_pos = [1] inner_tiles = [%arg3] into %arg2 : tensor<2x2xi32> -> tensor<?x?x?xi32>
    %transposed = linalg.transpose ins(%pack : tensor<?x?x?xi32>) outs(%arg1 : tensor<?x?x?xi32>) permutation = [1, 0, 2]
    return %transposed : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1619797243
// id: "9d088aee2793"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","a structured op","linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: tensor<?x1x1x1xf64>, %arg2: tensor<?x1x1x1xf64>, %arg3: tensor<1x1xf64>) -> tensor<?x1x1x1xf64> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1x1xf64>
    %transposed = linalg.transpose ins(%cst : tensor<1x1xf64>) outs(%arg3 : tensor<1x1xf64>) permutation = [0, 1]
    %0 = scf.if %arg0 -> (tensor<?x1x1x1xf64>) {
      %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg2 : tensor<1x1xf64> -> tensor<?x1x1x1xf64>
      scf.yield %pack : tensor<?x1x1x1xf64>
    } else {
      scf.yield %arg1 : tensor<?x1x1x1xf64>
    }
    return %0 : tensor<?x1x1x1xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3561991991
// id: "f78fdcca9ed8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["a structured op","linalg.pack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<?x?x1xi32>) {
    %transposed = linalg.transpose ins(%arg1 : tensor<1x2xi32>) outs(%arg0 : tensor<2x1xi32>) permutation = [1, 0]
    %pack = linalg.pack %transposed inner_dims_pos = [1] inner_tiles = [1] into %arg2 : tensor<2x1xi32> -> tensor<?x?x1xi32>
    call @observe(%pack) : (tensor<?x?x1xi32>) -> ()
    return
  }
  func.func private @observe(tensor<?x?x1xi32>)
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=587507521
// id: "5ae10beee7c8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["a structured op","linalg.pack","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<4x4xi16>, %arg1: i16, %arg2: tensor<2x?x2x2xi16>, %arg3: tensor<4x4xi16>, %arg4: index) -> tensor<?x?x?x2xi16> {
    %transposed = linalg.transpose ins(%arg0 : tensor<4x4xi16>) outs(%arg3 : tensor<4x4xi16>) permutation = [1, 0]
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg2 : tensor<4x4xi16> -> tensor<2x?x2x2xi16>
    %padded = tensor.pad %pack low[%arg4, 0, %arg4, 0] high[2, 1, 3, 0] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index, %arg8: index):
      tensor.yield %arg1 : i16
    } : tensor<2x?x2x2xi16> to tensor<?x?x?x2xi16>
    return %padded : tensor<?x?x?x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1584640523
// id: "91dd75e621c6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "failed to verify that expected result type to match dest type"
// signature.context: ["a structured op","linalg.pack","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x4x2x2xi32>, %arg1: tensor<?x2xi32>, %arg2: index, %arg3: index, %arg4: tensor<2x2x?xi32>, %arg5: tensor<2x2x?xi32>) -> tensor<1x4x2x2xi32> {
    %idx1 = index.constant 1
    %transposed = linalg.transpose ins(%arg4 : tensor<2x2x?xi32>) outs(%arg5 : tensor<2x2x?xi32>) permutation = [0, 1, 2]
    %c-1_i32 = arith.constant -1 : i32
    %pack = linalg.pack %transposed padding_value(%c-1_i32 : i32) outer_dims_perm = [0, 2, 1] inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<2x2x?xi32> -> tensor<1x4x2x2xi32>
    %idx2 = index.constant 2
    %inserted_slice = tensor.insert_slice %arg1 into %pack[%arg3, 2, 0, %idx2] [1, %idx1, 2, 1] [%arg2, 2, 1, 1] : tensor<?x2xi32> into tensor<1x4x2x2xi32>
    return %inserted_slice : tensor<1x4x2x2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=2359061411
// id: "50dacb79686a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))"
// blame: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op","linalg.pack"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xi8>, %arg1: tensor<?x?xi8>, %arg2: tensor<?x?xi8>, %arg3: tensor<2x2x2x2xi8>) -> tensor<2x2x2x2xi8> {
    %transposed = linalg.transpose ins(%arg2 : tensor<?x?xi8>) outs(%arg1 : tensor<?x?xi8>) permutation = [0, 1]
    %pack = linalg.pack %transposed inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg3 : tensor<?x?xi8> -> tensor<2x2x2x2xi8>
    %transposed_0 = linalg.transpose ins(%pack : tensor<2x2x2x2xi8>) outs(%arg0 : tensor<2x2x2x2xi8>) permutation = [3, 1, 2, 0]
    return %transposed_0 : tensor<2x2x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3337143470
// id: "8593d4be4382"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.tensor.fold_into_pack_and_unpack: mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// function: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp::matchAndRewrite"
// source: "PackAndUnpackPatterns.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::FoldConsumerPackWithProducerLinalgTransposeOp"
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.pack","linalg.unpack"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?x?xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<?x2x?xf32>, %arg3: tensor<1x2x1x1xf32>) -> tensor<2x1xf32> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x?x?xf32>) outs(%arg2 : tensor<?x2x?xf32>) permutation = [1, 0, 2]
    %pack = linalg.pack %transposed inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<?x2x?xf32> -> tensor<1x2x1x1xf32>
    %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [1, 1] into %arg1 : tensor<1x2x1x1xf32> -> tensor<2x1xf32>
    return %unpack : tensor<2x1xf32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.tensor.fold_into_pack_and_unpack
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
