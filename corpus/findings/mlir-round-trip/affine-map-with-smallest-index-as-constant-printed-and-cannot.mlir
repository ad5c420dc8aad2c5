// regionfuzz-fault: version=1
// fault: An affine map with the smallest index as a constant is printed, and cannot be parsed.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-decompose-affine-ops seed=850343272
// id: "ab7bfaa7168b"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/test-decompose-affine-ops"
// pass: "test-decompose-affine-ops"
// pipeline: "builtin.module(func.func(test-decompose-affine-ops))"
// function: "mlir::affine::reorderOperandsByHoistability"
// source: "DecomposeAffineOps.cpp (MLIRAffineTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-decompose-affine-ops"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["affine.apply"]
// signature.conditions: ["a large number"]
#map = affine_map<()[s0] -> ((s0 mod 2) * -3)>
module {
  func.func @f0() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = affine.apply #map()[%c-9223372036854775808]
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-decompose-affine-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4162217952
// id: "eb78f013d05d"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a large number","another access"]
module {
  func.func @f0(%arg0: memref<2xi8>) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xi8>
    scf.for %arg1 = %c-9223372036854775808 to %c1 step %c3 {
      memref.copy %arg0, %alloc : memref<2xi8> to memref<2xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2892180864
// id: "f79fec2ec404"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.memref.multibuffer"
// function: "mlir::memref::multiBuffer"
// source: "MultiBuffer.cpp (MLIRMemRefTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.memref.multibuffer"
// signature.symptom: "generic form does not parse back: constant too large for index"
// signature.context: ["memref.alloc","scf.for"]
// signature.conditions: ["a negative number","another access"]
module {
  func.func @f4(%arg0: memref<2xi32>) {
    %c3 = arith.constant 3 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-8 = arith.constant -8 : index
    %alloc = memref.alloc() {regionfuzz.target} : memref<2xi32>
    scf.for unsigned %arg1 = %c-9223372036854775808 to %c-8 step %c3 {
      memref.copy %arg0, %alloc : memref<2xi32> to memref<2xi32>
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
