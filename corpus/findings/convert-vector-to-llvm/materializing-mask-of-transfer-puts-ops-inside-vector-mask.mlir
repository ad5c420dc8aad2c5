// regionfuzz-fault: version=1
// fault: Materializing the mask of a transfer puts ops inside a `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=114217763
// id: "fdbfa8b4b145"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.transfer_read"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<?xi16>, %arg2: vector<2xi1>) -> vector<2xi16> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg1[%c0], %arg0 : tensor<?xi16>, vector<2xi16> } : vector<2xi1> -> vector<2xi16>
    return %0 : vector<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1852982199
// id: "622206e75f2d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferWriteOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["vector.create_mask","vector.mask","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f4(%arg0: tensor<2xi16>, %arg1: vector<2xi16>) -> tensor<2xi16> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_write %arg1, %arg0[%c1] : vector<2xi16>, tensor<2xi16> } : vector<2xi1> -> tensor<2xi16>
    return %1 : tensor<2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=288045830
// id: "6a27cb5e5357"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "Segmentation fault"
// signature.context: ["vector.create_mask","vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: index) {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    vector.mask %0 { vector.transfer_write %arg1, %arg0[%arg2] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=4229834714
// id: "4f5780e8bb99"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferWriteOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 11
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "_-th region iter_arg and _-th yielded value have different type: _ != _"
// signature.context: ["scf.for","vector.create_mask","vector.mask","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f6(%arg0: tensor<2xi16>, %arg1: vector<2xi16>, %arg2: index) -> tensor<2xi16> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %arg2 to %c3 step %c1 iter_args(%arg4 = %arg0) -> (tensor<2xi16>) {
      %1 = vector.create_mask %c2 : vector<2xi1>
      %2 = vector.mask %1 { vector.transfer_write %arg1, %arg4[%arg3] : vector<2xi16>, tensor<2xi16> } : vector<2xi1> -> tensor<2xi16>
      scf.yield %2 : tensor<2xi16>
    }
    return %0 : tensor<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=55442054
// id: "1d593e2493d1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 10
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch","vector.create_mask","vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: i1, %arg3: index) -> vector<2xi32> {
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %arg2, ^bb1, ^bb2(%arg1 : vector<2xi32>)
  ^bb1:  // pred: ^bb0
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%arg3], %c1_i32 : memref<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    cf.br ^bb2(%1 : vector<2xi32>)
  ^bb2(%2: vector<2xi32>):  // 2 preds: ^bb0, ^bb1
    return %2 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2856839728
// id: "3aa750577377"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "expected pass_thru of same type as result type"
// signature.context: ["vector.create_mask","vector.mask","vector.transfer_read"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: memref<2x2xi32>, %arg2: vector<2xi1>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%c1], %c2_i32 : tensor<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    %2 = vector.maskedload %arg1[%c0, %c0], %arg2, %1 : memref<2x2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
    return %2 : vector<2xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1202031476
// id: "e7f5d7a4c8ab"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferWriteOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "expected operand #_ rank _ to match the result rank of indexing_map _"
// signature.context: ["a structured op","vector.create_mask","vector.mask","vector.transfer_write"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<?xi16>, %arg2: i16, %arg3: vector<2xi16>) -> tensor<?xi16> {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_write %arg3, %arg0[%c1] : vector<2xi16>, tensor<2xi16> } : vector<2xi1> -> tensor<2xi16>
    %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%1 : tensor<2xi16>) outs(%arg1 : tensor<?xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %arg2 : i16
    } -> tensor<?xi16>
    return %2 : tensor<?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2949273508
// id: "86c92a4e82f9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "operand #_ must be vector of any type values, but got _"
// signature.context: ["vector.create_mask","vector.deinterleave","vector.mask"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: index) -> vector<1xi16> {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %c-1_i16 = arith.constant -1 : i16
    %1 = vector.mask %0 { vector.transfer_read %arg0[%arg1], %c-1_i16 : memref<2xi16>, vector<2xi16> } : vector<2xi1> -> vector<2xi16>
    %res1, %res2 = vector.deinterleave %1 : vector<2xi16> -> vector<1xi16>
    return %res1 : vector<1xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=36613546
// id: "dba50747f7c4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.materialize_masks: MaterializeTransferMask<mlir::vector::TransferReadOp>"
// function: "mlir::vector::createOrFoldDimOp"
// source: "VectorUtils.cpp (MLIRVectorUtils)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeTransferMask"
// signature.symptom: "requires the bitwidth of the minor _-D vector to be an integral multiple of the bitwidth of the source element type"
// signature.context: ["vector.create_mask","vector.mask","vector.transfer_read","vector.transfer_write"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi16>, %arg1: tensor<2xi16>) -> tensor<2x2xi16> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %c0_i16 = arith.constant 0 : i16
    %1 = vector.mask %0 { vector.transfer_read %arg1[%c1], %c0_i16 : tensor<2xi16>, vector<2xi16> } : vector<2xi1> -> vector<2xi16>
    %2 = vector.transfer_write %1, %arg0[%c0, %c0] {in_bounds = [true]} : vector<2xi16>, tensor<2x2xi16>
    return %2 : tensor<2x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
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
