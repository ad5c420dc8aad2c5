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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=512470434
// id: "f34838b0c713"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%1 = scf.for %arg3 = %idx0 to %c6 step %c3 iter_args(%arg4 = %arg1) -> (index) {...}`"
// firstDifference.expected: "3"
// firstDifference.after: "`%1 = scf.for %arg3 = %idx0 to %c6 step %c3 iter_args(%arg4 = %arg1) -> (index) {...}`"
// firstDifference.actual: "0"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.max","scf.for","scf.forall","tensor.parallel_insert_slice"]
#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2xi8> {
    %idx0 = index.constant 0
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi8>) {
      %1 = scf.for %arg3 = %idx0 to %c6 step %c3 iter_args(%arg4 = %arg1) -> (index) {
        %3 = affine.max #map(%c6, %arg3) {regionfuzz.target}
        scf.yield %3 : index
      }
      %2 = arith.index_cast %1 : index to i8
      %from_elements = tensor.from_elements %2 : tensor<1xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg2[%arg1] [1] [1] : tensor<1xi8> into tensor<2xi8>
      }
    }
    return %0 : tensor<2xi8>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3794969199
// id: "7e5a3a202f5e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%1 = scf.for %arg3 = %c0 to %c3 step %c2 iter_args(%arg4 = %c2) -> (index) {...}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%1 = scf.for %arg3 = %c0 to %c3 step %c2 iter_args(%arg4 = %c2) -> (index) {...}`"
// firstDifference.actual: "3"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for","scf.forall","tensor.parallel_insert_slice"]
#map = affine_map<(d0, d1) -> (4, d1)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      %1 = scf.for %arg3 = %c0 to %c3 step %c2 iter_args(%arg4 = %c2) -> (index) {
        %3 = affine.min #map(%c3, %arg3) {regionfuzz.target}
        scf.yield %3 : index
      }
      %2 = arith.index_cast %1 : index to i32
      %from_elements = tensor.from_elements %2 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %0 : tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4052962160
// id: "7f150436e1fb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%1 = memref.load %arg0[%0, %arg2] : memref<2x2xi8>`"
// firstDifference.expected: "65"
// firstDifference.after: "`%0 = memref.load %arg0[%c0, %arg2] : memref<2x2xi8>`"
// firstDifference.actual: "127"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0, d1) -> (4, d0 - d1)>
module {
  func.func @f0(%arg0: memref<2x2xi8> {regionfuzz.value = dense<[[127, 127], [-128, 65]]> : tensor<2x2xi8>}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    scf.for %arg2 = %c1 to %c2 step %c2_0 {
      %0 = affine.min #map(%c2, %arg2) {regionfuzz.target}
      %1 = memref.load %arg0[%0, %arg2] : memref<2x2xi8>
      %c1_1 = arith.constant 1 : index
      memref.store %1, %arg1[%c1_1] : memref<2xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3955040114
// id: "b43df7dc4614"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "argument 0 of 'scf.while'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'scf.while'"
// firstDifference.actual: "2"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for","scf.while"]
#map = affine_map<(d0, d1) -> (4, d1)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<[2, -1]> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 67105004 : i32}, %arg2: index {regionfuzz.value = 10 : index}) attributes {regionfuzz.environment = 21 : i64} {
    %c0_i32 = arith.constant 0 : i32
    %c11_i32 = arith.constant 11 : i32
    %0 = scf.while (%arg3 = %c0_i32) : (i32) -> index {
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c2_0 = arith.constant 2 : index
      %1 = scf.for %arg4 = %c0 to %c2 step %c2_0 iter_args(%arg5 = %arg2) -> (index) {
        %3 = affine.min #map(%c2, %arg4) {regionfuzz.target}
        scf.yield %3 : index
      }
      %2 = arith.cmpi sgt, %c11_i32, %arg3 : i32
      scf.condition(%2) %1 : index
    } do {
    ^bb0(%arg3: index):
      %1 = arith.index_cast %arg3 : index to i32
      %c0 = arith.constant 0 : index
      memref.store %1, %arg0[%c0] : memref<2xi32>
      scf.yield %arg1 : i32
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4050866363
// id: "fc652fc92af8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = affine.min affine_map<(d0, d1) -> (3, d0 - d1)>(%c3, %arg2) {regionfuzz.target}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%c0 = arith.constant 0 : index`"
// firstDifference.actual: "0"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.min","scf.for","scf.if"]
#map = affine_map<(d0, d1) -> (3, d0 - d1)>
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: index {regionfuzz.value = 7 : index}) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    scf.for %arg2 = %c1 to %c3 step %c3_0 {
      %0 = affine.min #map(%c3, %arg2) {regionfuzz.target}
      %1 = arith.cmpi ugt, %0, %arg2 : index
      scf.if %1 {
        %c0 = arith.constant 0 : index
        memref.store %arg1, %arg0[%c0] : memref<2xindex>
      }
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3963910742
// id: "4faf5945c9e2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// function: "mlir::affine::simplifyAffineMinMaxOps"
// source: "SimplifyAffineMinMax.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%0 = scf.for %arg0 = %c-3 to %c1 step %c4 iter_args(%arg1 = %c1_0) -> (index) {...}`"
// firstDifference.expected: "3"
// firstDifference.after: "`%0 = scf.for %arg0 = %c-3 to %c1 step %c4 iter_args(%arg1 = %c1_0) -> (index) {...}`"
// firstDifference.actual: "-1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.max","scf.for"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1) -> (3, -d1)>
module {
  func.func @f1() -> index {
    %c-3 = arith.constant -3 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg0 = %c-3 to %c1 step %c4 iter_args(%arg1 = %c1_0) -> (index) {
      %1 = affine.max #map(%c1, %arg0) {regionfuzz.target}
      scf.yield %1 : index
    }
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2143669173
// id: "7adcf9455931"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.affine.simplify_min_max_affine_ops"
// firstDifference.before: "`%1 = affine.max affine_map<(d0)[s0, s1] -> ((d0 + s1) floordiv 2, s0)>(%0)[%0, %arg0] {regionfuzz.target}`"
// firstDifference.expected: "-2"
// firstDifference.after: "`%1 = affine.apply affine_map<()[s0, s1, s2] -> ((s0 + s1) floordiv 2)>()[%0, %0, %arg0]`"
// firstDifference.actual: "-4"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.affine.simplify_min_max_affine_ops"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.max","arith.addi"]
// signature.conditions: ["a negative number","one value in two places"]
#map = affine_map<(d0)[s0, s1] -> ((d0 + s1) floordiv 2, s0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) -> index {
    %c-4 = arith.constant -4 : index
    %0 = arith.addi %arg0, %c-4 : index
    %1 = affine.max #map(%0)[%0, %arg0] {regionfuzz.target}
    return %1 : index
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
