// regionfuzz-fault: version=1
// fault: The buffer gains an offset, and users other than subviews keep types without it.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2036364418
// id: "4661564df51d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "source memref type should have identity affine map"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: memref<2xindex>) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2x2xi32>
    scf.for unsigned %arg2 = %c1_0 to %c1 step %c1_1 {
      memref.copy %arg0, %alloc : memref<2x2xi32> to memref<2x2xi32>
      %reshape = memref.reshape %alloc(%arg1) : (memref<2x2xi32>, memref<2xindex>) -> memref<1x?xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2817013598
// id: "67fa8ae44ad9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "expected expanded type to be _ but found _"
// signature.context: ["affine.for","memref.alloc"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: memref<2x2xi32>, %arg1: index) {
    %alloc = memref.alloc() {regionfuzz.target} : memref<2x2xi32>
    affine.for %arg2 = 0 to #map(%arg1) {
      memref.copy %arg0, %alloc : memref<2x2xi32> to memref<2x2xi32>
      %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [1, 2, 2] : memref<2x2xi32> into memref<1x2x2xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3008779833
// id: "d8f80efd9452"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: i1) {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xindex>
    scf.for %arg2 = %c0 to %c7 step %c1 {
      memref.copy %arg0, %alloc : memref<2xindex> to memref<2xindex>
      %0 = arith.select %arg1, %arg0, %alloc : memref<2xindex>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=414444584
// id: "ebe6ff69cb67"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "result type _ is not equivalent to the canonical transposed input type _"
// signature.context: ["affine.for","memref.alloc"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<4x4xindex>) {
    %alloc = memref.alloc() {regionfuzz.target} : memref<4x4xindex>
    affine.for %arg1 = 0 to 4 {
      memref.copy %arg0, %alloc : memref<4x4xindex> to memref<4x4xindex>
      %transpose = memref.transpose %alloc (d0, d1) -> (d1, d0) : memref<4x4xindex> to memref<4x4xindex, strided<[1, 4]>>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3885096383
// id: "f3865393b076"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","affine.for","memref.alloc"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xf64>, %arg1: i1, %arg2: memref<?x2xf64, strided<[2, 1], offset: 2>>) {
    %idx3 = index.constant 3
    %alloc = memref.alloc() {regionfuzz.target} : memref<2x2xf64>
    affine.for %arg3 = -1 to 2 {
      memref.copy %arg0, %alloc : memref<2x2xf64> to memref<2x2xf64>
      %subview = memref.subview %alloc[1, 0] [%idx3, 2] [1, 1] : memref<2x2xf64> to memref<?x2xf64, strided<[2, 1], offset: 2>>
      %0 = scf.if %arg1 -> (memref<?x2xf64, strided<[2, 1], offset: 2>>) {
        scf.yield %arg2 : memref<?x2xf64, strided<[2, 1], offset: 2>>
      } else {
        scf.yield %subview : memref<?x2xf64, strided<[2, 1], offset: 2>>
      }
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3393154408
// id: "f38f18e66472"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "expected collapsed type to be _ but found _"
// signature.context: ["affine.for","memref.alloc"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<6x6xi8>) {
    %alloc = memref.alloc() {regionfuzz.target} : memref<6x6xi8>
    affine.for %arg1 = -1 to 4 {
      memref.copy %arg0, %alloc : memref<6x6xi8> to memref<6x6xi8>
      %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<6x6xi8> into memref<36xi8>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3801212401
// id: "50d9366a03ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%cast = memref.cast %alloc : memref<2x2xi16> to memref<2x?xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = memref.cast %subview : memref<2x2xi16, strided<[2, 1], offset: ?>> to memref<2x?xi16>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["affine.for","memref.alloc"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) {
    %alloc = memref.alloc() {regionfuzz.target} : memref<2x2xi16>
    affine.for %arg1 = 2 to 10 step 3 {
      memref.copy %arg0, %alloc : memref<2x2xi16> to memref<2x2xi16>
      %cast = memref.cast %alloc : memref<2x2xi16> to memref<2x?xi16>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 2 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1675483301
// id: "fd0211da600e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%cast = memref.cast %alloc : memref<2xi16> to memref<?xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = memref.cast %subview : memref<2xi16, strided<[1], offset: ?>> to memref<?xi16>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f1(%arg0: memref<2xi16> {regionfuzz.value = dense<8> : tensor<2xi16>}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xi16>
    scf.for %arg1 = %c0 to %c3 step %c1 {
      memref.copy %arg0, %alloc : memref<2xi16> to memref<2xi16>
      %cast = memref.cast %alloc : memref<2xi16> to memref<?xi16>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 2 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1386925139
// id: "1a3deeebcce1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2xi8>, %arg1: memref<2xi8, strided<[1]>>) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xi8>
    scf.for %arg2 = %c0 to %c4 step %c1 {
      memref.copy %arg0, %alloc : memref<2xi8> to memref<2xi8>
      %subview = memref.subview %alloc[0] [2] [1] : memref<2xi8> to memref<2xi8, strided<[1]>>
      %c0_0 = arith.constant 0 : index
      %c4_1 = arith.constant 4 : index
      %c2 = arith.constant 2 : index
      %0 = scf.for %arg3 = %c0_0 to %c4_1 step %c2 iter_args(%arg4 = %subview) -> (memref<2xi8, strided<[1]>>) {
        scf.yield %arg1 : memref<2xi8, strided<[1]>>
      }
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 1 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3973771896
// id: "ce6e0a291e8b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%cast = memref.cast %alloc : memref<2xindex> to memref<?xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = memref.cast %subview : memref<2xindex, strided<[1], offset: ?>> to memref<?xindex>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a large number","a view","another access"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775802 = arith.constant -9223372036854775802 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xindex>
    %c2 = arith.constant 2 : index
    scf.for unsigned %arg1 = %c-9223372036854775808 to %c-9223372036854775802 step %c2 {
      memref.copy %arg0, %alloc : memref<2xindex> to memref<2xindex>
      %cast = memref.cast %alloc : memref<2xindex> to memref<?xindex>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["memref.alloc"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.cast %0 : !transform.any_op to !transform.op<"memref.alloc">
      %2 = transform.memref.multibuffer %1 {factor = 2 : i64} : (!transform.op<"memref.alloc">) -> !transform.any_op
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
