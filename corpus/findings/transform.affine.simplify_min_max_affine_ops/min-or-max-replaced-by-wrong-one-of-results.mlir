// regionfuzz-fault: version=1
// fault: A `min` or `max` is replaced by the wrong one of its results.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1698597623
// id: "87472fc7e5f7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = scf.for %arg0 = %c0 to %c4 step %c4 iter_args(%arg1 = %c1) -> (index) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = scf.for %arg0 = %c0 to %c4 step %c4 iter_args(%arg1 = %c1) -> (index) {...}`"
// firstDifference.actual: "4"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for"]
#map = affine_map<(d0, d1) -> (5, d1)>
module {
  func.func @f0() -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg0 = %c0 to %c4 step %c4 iter_args(%arg1 = %c1) -> (index) {
      %1 = affine.min #map(%c4, %arg0) {regionfuzz.target}
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2264930861
// id: "cc5cd32e8356"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`memref.store %0, %arg0[%c0] : memref<2xindex>`"
// firstDifference.expected: "3 in element 0"
// firstDifference.after: "`memref.store %c0, %arg0[%c0_0] : memref<2xindex>`"
// firstDifference.actual: "0 in element 0"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.max","scf.for"]
#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %idx3 = index.constant 3
    %c2 = arith.constant 2 : index
    %idx8 = index.constant 8
    scf.for %arg1 = %c2 to %idx8 step %idx3 {
      %0 = affine.max #map(%idx8, %arg1) {regionfuzz.target}
      %c0 = arith.constant 0 : index
      memref.store %0, %arg0[%c0] : memref<2xindex>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.max"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2375078103
// id: "d624532ab26c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = scf.for %arg0 = %c-3 to %c0 step %c3 iter_args(%arg1 = %c4) -> (index) {...}`"
// firstDifference.expected: "-3"
// firstDifference.after: "`%0 = scf.for %arg0 = %c-3 to %c0 step %c3 iter_args(%arg1 = %c4) -> (index) {...}`"
// firstDifference.actual: "0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1) -> (3, d1)>
module {
  func.func @f0() -> index {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c-3 = arith.constant -3 : index
    %0 = scf.for %arg0 = %c-3 to %c0 step %c3 iter_args(%arg1 = %c4) -> (index) {
      %1 = affine.min #map(%c0, %arg0) {regionfuzz.target}
      scf.yield %1 : index
    }
    return %0 : index
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4131199486
// id: "16226a27c48c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = affine.min affine_map<(d0, d1) -> (2, d0 - d1)>(%c2, %arg0) {regionfuzz.target}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%c0_1 = arith.constant 0 : index`"
// firstDifference.actual: "0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result is undefined: division by zero"
// signature.context: ["affine.min","scf.for"]
#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  func.func @f1() {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg0 = %c0 to %c2 step %c2_0 {
      %0 = affine.min #map(%c2, %arg0) {regionfuzz.target}
      %1 = arith.remsi %0, %0 : index
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.min"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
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
