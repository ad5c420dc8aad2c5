// regionfuzz-fault: version=1
// fault: A pad whose body yields a value of its own is erased while that value is in use.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=352584629
// id: "140ffe004e18"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?x2xf64>) -> tensor<?x?x2xf64> {
    %cast = tensor.cast %arg0 : tensor<2x?x2xf64> to tensor<?x?x2xf64>
    %cst = arith.constant 1.000000e+00 : f64
    %padded = tensor.pad %cast nofold low[1, 2, 0] high[0, 3, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<?x?x2xf64> to tensor<?x?x2xf64>
    return %padded : tensor<?x?x2xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {memcpy_op = "linalg.copy"} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1525509867
// id: "59a6c4e14102"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64, %arg1: tensor<?x1x1xf64>) -> tensor<?x1x?xf64> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[3, 0, %c0] high[0, 0, 1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %arg0 : f64
    } {regionfuzz.target} : tensor<?x1x1xf64> to tensor<?x1x?xf64>
    return %padded : tensor<?x1x?xf64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1002194649
// id: "87e8eb5c3c6a"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<1x?xi16>) -> tensor<?x?xi16> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[%c0, 0] high[3, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } {regionfuzz.target} : tensor<1x?xi16> to tensor<?x?xi16>
    return %padded : tensor<?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca", memcpy_op = "linalg.copy"} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4218592116
// id: "2ddee244f255"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation: mlir::linalg::bufferizeToAllocation"
// function: "mlir::linalg::bufferizeToAllocation"
// source: "ConvertToDestinationStyle.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.bufferize_to_allocation"
// signature.code: "mlir::linalg::bufferizeToAllocation"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x4xi32>) {
    %c2_i32 = arith.constant 2 : i32
    %cast = tensor.cast %arg0 : tensor<2x4xi32> to tensor<2x?xi32>
    %padded = tensor.pad %cast low[0, 0] high[2, 0] {
    ^bb0(%arg1: index, %arg2: index):
      tensor.yield %c2_i32 : i32
    } {regionfuzz.target} : tensor<2x?xi32> to tensor<4x?xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {alloc_op = "memref.alloca"} : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1083293785
// id: "c5b9dabdb8bf"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style"
// ops: 15
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.pad"]
"builtin.module"() ({
  "func.func"() <{function_type = (i16, tensor<2x?x?x?xi16>, index) -> tensor<?x?x?x?xi16>, sym_name = "f0"}> ({
  ^bb0(%arg0: i16, %arg1: tensor<2x?x?x?xi16>, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 3 : index}> : () -> index
    %2 = "tensor.pad"(%arg1, %0, %arg2, %arg2, %arg2, %1, %arg2) <{operandSegmentSizes = array<i32: 1, 4, 2>, static_high = array<i64: -9223372036854775808, -9223372036854775808, 0, 0>, static_low = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808>}> ({
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      "tensor.yield"(%arg0) : (i16) -> ()
    }) : (tensor<2x?x?x?xi16>, index, index, index, index, index, index) -> tensor<?x?x?x?xi16>
    "func.return"(%2) : (tensor<?x?x?x?xi16>) -> ()
  }) : () -> ()
}) : () -> ()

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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=345694754
// id: "cdcadf40dea4"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: i32, %arg2: index) -> tensor<?x?x?xi32> {
    %cast = tensor.cast %arg0 : tensor<2x2x2xi32> to tensor<?x?x?xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %padded = tensor.pad %cast nofold low[%c0, %c1, %arg2] high[%arg2, %c0_0, %arg2] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : i32
    } {regionfuzz.target} : tensor<?x?x?xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=170192317
// id: "932ad80ecc5e"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style: mlir::tensor::getMixedSize"
// function: "mlir::tensor::getMixedSize"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.code: "mlir::tensor::getMixedSize"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<3x2x2x1xf64>) {
    %cst = arith.constant 5.000000e-01 : f64
    %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 1, 0, 1] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %cst : f64
    } {regionfuzz.target} : tensor<3x2x2x1xf64> to tensor<3x3x2x2xf64>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 tile_sizes [0, 1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.rewrite_in_destination_passing_style %tiled_op : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1408810417
// id: "105efbbc38f2"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.bufferize_to_allocation: mlir::arith::ConstantOp::fold"
// function: "mlir::arith::ConstantOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 31
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::arith::ConstantOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: index) -> (i8, tensor<5x1x4x2x1xi8>, tensor<?x?x?xi8>) {
    %c10_i8 = arith.constant 10 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.minsi %arg1, %c1 : index
    %1 = arith.maxsi %0, %c1 : index
    %2 = arith.minsi %arg1, %c0 : index
    %3 = arith.maxsi %2, %c0 : index
    %c15_i8 = arith.constant 15 : i8
    %4 = arith.addi %c10_i8, %arg0 : i8
    %cst = arith.constant dense<[[[2], [0], [-4], [2]], [[-2], [-4], [-3], [8]]]> : tensor<2x4x1xi8>
    %cast = tensor.cast %cst : tensor<2x4x1xi8> to tensor<?x?x1xi8>
    %padded = tensor.pad %cast low[2, %c0, %1] high[%c1, %c0, %3] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      %5 = arith.index_castui %arg2 : index to i8
      %6 = arith.index_castui %arg4 : index to i8
      %7 = arith.subi %5, %6 : i8
      %8 = arith.index_cast %arg3 : index to i8
      %9 = arith.subi %7, %8 : i8
      %10 = arith.addi %9, %c15_i8 : i8
      tensor.yield %10 : i8
    } : tensor<?x?x1xi8> to tensor<5x4x2xi8>
    %padded_0 = tensor.pad %padded low[%3, %c0, %3] high[%c0, %c1, %1] {
    ^bb0(%arg2: index, %arg3: index, %arg4: index):
      tensor.yield %4 : i8
    } {regionfuzz.target} : tensor<5x4x2xi8> to tensor<?x?x?xi8>
    %expanded = tensor.expand_shape %padded [[0, 1], [2], [3, 4]] output_shape [5, 1, 4, 2, 1] : tensor<5x4x2xi8> into tensor<5x1x4x2x1xi8>
    return %4, %expanded, %padded_0 : i8, tensor<5x1x4x2x1xi8>, tensor<?x?x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %allocated_buffer, %new_ops = transform.structured.bufferize_to_allocation %0 {bufferize_destination_only, memcpy_op = "linalg.copy"} : !transform.any_op
      %1 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %1 {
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=294378183
// id: "7f9b200a24e6"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.pad"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<16x1xi8>) -> tensor<20x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 nofold low[3, 3] high[1, %c0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i8
    } {regionfuzz.target} : tensor<16x1xi8> to tensor<20x?xi8>
    return %padded : tensor<20x?xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=602432002
// id: "c30861cb3b6f"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style: mlir::transform::ApplyPatternsOp::applyToOne"
// function: "mlir::transform::ApplyPatternsOp::applyToOne"
// source: "TransformOps.cpp (MLIRTransformDialect)"
// ops: 134
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::transform::ApplyPatternsOp::applyToOne"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a nested region","a structured op","scf.while","tensor.pad"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @opaque0(bf16, i8, f32)
  func.func @f1(%arg0: i32, %arg1: i32, %arg2: vector<2xbf16>, %arg3: tensor<8xbf16>, %arg4: tensor<3x5xbf16>) -> (i8, index, bf16, i8, index, tensor<2xbf16>, tensor<9xbf16>) {
    %c-3_i8 = arith.constant -3 : i8
    %c3_i8 = arith.constant 3 : i8
    %c2_i8 = arith.constant 2 : i8
    %c10_i8 = arith.constant 10 : i8
    %0:6 = scf.while (%arg5 = %c-3_i8, %arg6 = %c10_i8) : (i8, i8) -> (i8, index, bf16, tensor<9xbf16>, i8, index) {
      %c0_2 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %c1 = arith.constant 1 : index
      %6:4 = scf.while (%arg7 = %c0_2) : (index) -> (index, bf16, tensor<9xbf16>, i8) {
        %c-1085360435_i32 = arith.constant -1085360435 : i32
        %low, %high = arith.mulsi_extended %arg0, %c-1085360435_i32 : i32
        %c1_i8 = arith.constant 1 : i8
        %c1_i8_3 = arith.constant 1 : i8
        %c3_i8_4 = arith.constant 3 : i8
        %c8388608_i32 = arith.constant 8388608 : i32
        %10:6 = scf.while (%arg8 = %c1_i8, %arg9 = %arg1, %arg10 = %arg1, %arg11 = %c8388608_i32) : (i8, i32, i32, i32) -> (i8, i32, bf16, i32, i32, i32) {
          %21 = arith.cmpi slt, %arg8, %c1_i8_3 : i8
          %cst_5 = arith.constant 1.000000e+00 : bf16
          scf.condition(%21) %arg8, %arg10, %cst_5, %arg9, %arg11, %arg9 : i8, i32, bf16, i32, i32, i32
        } do {
        ^bb0(%arg8: i8, %arg9: i32, %arg10: bf16, %arg11: i32, %arg12: i32, %arg13: i32):
          %c0_5 = arith.constant 0 : index
          %c3 = arith.constant 3 : index
          %c1_6 = arith.constant 1 : index
          %cst_7 = arith.constant dense<[5.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 4.000000e+00]> : vector<5xbf16>
          %21 = scf.for unsigned %arg14 = %c0_5 to %c3 step %c1_6 iter_args(%arg15 = %cst_7) -> (vector<5xbf16>) {
            %cst_11 = arith.constant dense<[-2.000000e+00, -4.000000e+00]> : vector<2xbf16>
            %33 = vector.shuffle %arg2, %cst_11 [0, 1, 2, 0, 1] : vector<2xbf16>, vector<2xbf16>
            %34 = arith.addf %arg15, %33 : vector<5xbf16>
            scf.yield %34 : vector<5xbf16>
          }
          %22 = arith.addi %arg8, %c3_i8_4 : i8
          %cst_8 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : vector<5xf32>
          %23 = arith.extf %21 : vector<5xbf16> to vector<5xf32>
          %24 = arith.mulf %23, %cst_8 : vector<5xf32>
          %25 = vector.reduction <add>, %24 : vector<5xf32> into f32
          %26 = arith.addi %arg13, %arg9 : i32
          %cst_9 = arith.constant 1.000000e+00 : bf16
          %27 = arith.cmpf olt, %arg10, %cst_9 : bf16
          %28 = arith.extsi %27 : i1 to i32
          %29 = arith.addi %26, %28 : i32
          %cst_10 = arith.constant 1.000000e+00 : f32
          %30 = arith.cmpf olt, %25, %cst_10 : f32
          %31 = arith.extui %30 : i1 to i32
          %32 = arith.addi %29, %31 : i32
          scf.yield %22, %32, %arg12, %arg11 : i8, i32, i32, i32
        }
        %11 = arith.addi %arg7, %c1 : index
        %12 = arith.cmpi slt, %11, %c4 : index
        %13 = scf.if %12 -> (tensor<9xbf16>) {
          %c1_5 = arith.constant 1 : index
          %c0_6 = arith.constant 0 : index
          %cst_7 = arith.constant 0.000000e+00 : bf16
          %padded = tensor.pad %arg3 low[%c1_5] high[%c0_6] {
          ^bb0(%arg8: index):
            tensor.yield %cst_7 : bf16
          } {regionfuzz.target} : tensor<8xbf16> to tensor<?xbf16>
          %cast = tensor.cast %padded : tensor<?xbf16> to tensor<9xbf16>
          scf.yield %cast : tensor<9xbf16>
        } else {
          %cst_5 = arith.constant dense<0.000000e+00> : tensor<9xbf16>
          scf.yield %cst_5 : tensor<9xbf16>
        }
        %14 = arith.addi %10#5, %10#4 : i32
        %15 = arith.addi %14, %10#3 : i32
        %16 = arith.addi %15, %10#1 : i32
        %17 = arith.addi %16, %high : i32
        %18 = arith.addi %17, %low : i32
        %19 = arith.sitofp %18 : i32 to bf16
        %20 = arith.addf %10#2, %19 : bf16
        scf.condition(%12) %11, %20, %13, %10#0 : index, bf16, tensor<9xbf16>, i8
      } do {
      ^bb0(%arg7: index, %arg8: bf16, %arg9: tensor<9xbf16>, %arg10: i8):
        %cast = tensor.cast %arg4 : tensor<3x5xbf16> to tensor<?x?xbf16>
        %collapsed = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xbf16> into tensor<?xbf16>
        %cst_3 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00]> : tensor<9xf32>
        %cst_4 = arith.constant dense<0.000000e+00> : tensor<f32>
        %10 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg9, %cst_3 : tensor<9xbf16>, tensor<9xf32>) outs(%cst_4 : tensor<f32>) {
        ^bb0(%in: bf16, %in_8: f32, %out: f32):
          %13 = arith.extf %in : bf16 to f32
          %14 = arith.mulf %13, %in_8 : f32
          %15 = arith.addf %out, %14 : f32
          linalg.yield %15 : f32
        } -> tensor<f32>
        %extracted = tensor.extract %10[] : tensor<f32>
        %cst_5 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00]> : tensor<15xf32>
        %cst_6 = arith.constant dense<0.000000e+00> : tensor<f32>
        %11 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%collapsed, %cst_5 : tensor<?xbf16>, tensor<15xf32>) outs(%cst_6 : tensor<f32>) {
        ^bb0(%in: bf16, %in_8: f32, %out: f32):
          %13 = arith.extf %in : bf16 to f32
          %14 = arith.mulf %13, %in_8 : f32
          %15 = arith.addf %out, %14 : f32
          linalg.yield %15 : f32
        } -> tensor<f32>
        %extracted_7 = tensor.extract %11[] : tensor<f32>
        %12 = arith.addf %extracted, %extracted_7 : f32
        func.call @opaque0(%arg8, %arg10, %12) : (bf16, i8, f32) -> ()
        scf.yield %arg7 : index
      }
      %7 = arith.cmpi slt, %arg5, %c3_i8 : i8
      %8 = arith.sitofp %6#3 : i8 to bf16
      %9 = arith.addf %6#1, %8 : bf16
      scf.condition(%7) %arg5, %6#0, %9, %6#2, %arg6, %6#0 : i8, index, bf16, tensor<9xbf16>, i8, index
    } do {
    ^bb0(%arg5: i8, %arg6: index, %arg7: bf16, %arg8: tensor<9xbf16>, %arg9: i8, %arg10: index):
      %6 = arith.addi %arg5, %c2_i8 : i8
      %c6 = arith.constant 6 : index
      %7 = arith.cmpi ugt, %arg10, %c6 : index
      %8 = scf.if %7 -> (i8) {
        scf.yield %6 : i8
      } else {
        scf.yield %6 : i8
      }
      %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00, 2.000000e+00]> : tensor<9xf32>
      %cst_3 = arith.constant dense<0.000000e+00> : tensor<f32>
      %9 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg8, %cst_2 : tensor<9xbf16>, tensor<9xf32>) outs(%cst_3 : tensor<f32>) {
      ^bb0(%in: bf16, %in_6: f32, %out: f32):
        %18 = arith.extf %in : bf16 to f32
        %19 = arith.mulf %18, %in_6 : f32
        %20 = arith.addf %out, %19 : f32
        linalg.yield %20 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %9[] : tensor<f32>
      %10 = arith.index_cast %arg6 : index to i8
      %11 = arith.addi %arg9, %10 : i8
      %cst_4 = arith.constant 1.000000e+00 : bf16
      %12 = arith.cmpf olt, %arg7, %cst_4 : bf16
      %13 = arith.extsi %12 : i1 to i8
      %14 = arith.addi %11, %13 : i8
      %cst_5 = arith.constant 1.000000e+00 : f32
      %15 = arith.cmpf olt, %extracted, %cst_5 : f32
      %16 = arith.extsi %15 : i1 to i8
      %17 = arith.addi %14, %16 : i8
      scf.yield %8, %17 : i8, i8
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.addi %0#5, %c-9223372036854775808 : index
    %2 = tensor.empty() : tensor<2xbf16>
    %cst = arith.constant 0.000000e+00 : bf16
    %3 = linalg.fill ins(%cst : bf16) outs(%2 : tensor<2xbf16>) -> tensor<2xbf16>
    %c0 = arith.constant 0 : index
    %4 = vector.transfer_write %arg2, %3[%c0] {in_bounds = [true]} : vector<2xbf16>, tensor<2xbf16>
    %c0_0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<8.000000e+00> : vector<2xbf16>
    %5 = vector.transfer_write %cst_1, %4[%c0_0] {in_bounds = [true]} : vector<2xbf16>, tensor<2xbf16>
    return %0#0, %0#1, %0#2, %0#4, %1, %5, %0#3 : i8, index, bf16, i8, index, tensor<2xbf16>, tensor<9xbf16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=544587076
// id: "ae9c36d8041e"
// kind: "crash"
// property: "references"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.rewrite_in_destination_passing_style"
// signature.symptom: "an erased value is still in use"
// signature.context: ["tensor.extract_slice","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2xi32>, %arg1: index, %arg2: i32, %arg3: index) -> tensor<?x?x?xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg0[%arg3, 0, %c0] [%c1, %arg3, 2] [2, 1, 1] : tensor<1x1x2xi32> to tensor<?x?x2xi32>
    %padded = tensor.pad %extracted_slice nofold low[0, 0, %arg3] high[1, %arg1, 2] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg2 : i32
    } {regionfuzz.target} : tensor<?x?x2xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1652704094
// id: "fcade975fa95"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.rewrite_in_destination_passing_style: mlir::arith::ConstantOp::isBuildableWith"
// function: "mlir::arith::ConstantOp::isBuildableWith"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::arith::ConstantOp::isBuildableWith"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["tensor.cast","tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x?xi16>) {
    %cast = tensor.cast %arg1 : tensor<2x?xi16> to tensor<?x?xi16>
    %padded = tensor.pad %cast low[0, 0] high[0, 1] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %arg0 : i16
    } {regionfuzz.target} : tensor<?x?xi16> to tensor<?x?xi16>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["tensor.pad"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
