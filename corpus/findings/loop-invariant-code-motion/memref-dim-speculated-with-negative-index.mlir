// regionfuzz-fault: version=1
// fault: `memref.dim` is speculated with a negative index.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=980343475
// id: "0cf4fab5f720"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// blame: "speculation of 'memref.dim'"
// function: "mlir::memref::DimOp::getSpeculatability"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// firstDifference.before: "`%dim = memref.dim %arg1, %c-1 : memref<?x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%dim = memref.dim %arg1, %c-1 : memref<?x2xi32>`"
// firstDifference.actual: "undefined behaviour (dimension out of range)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'memref.dim'"
// signature.symptom: "the result is undefined: dimension out of range"
// signature.context: ["affine.for","memref.dim"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<?x2xi32> {regionfuzz.value = dense<0> : tensor<16x2xi32>}) {
    %c-1 = arith.constant -1 : index
    affine.for %arg2 = 2 to %arg0 step 2 {
      %dim = memref.dim %arg1, %c-1 : memref<?x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3615387188
// id: "32f4ad867e08"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`%dim = memref.dim %arg2, %arg0 : memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%dim = memref.dim %arg2, %arg0 : memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (dimension out of range)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result is undefined: dimension out of range"
// signature.context: ["affine.for","memref.dim"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}) {
    affine.for %arg3 = #map(%arg1) to #map(%arg1) step 4 {
      %dim = memref.dim %arg2, %arg0 : memref<2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=678002385
// id: "cddb9cf722d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_transfers: speculation of 'tensor.dim'"
// function: "mlir::tensor::DimOp::getSpeculatability"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// firstDifference.before: "`%dim = tensor.dim %arg0, %c-1 : tensor<2xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%dim = tensor.dim %arg0, %c-1 : tensor<2xf64>`"
// firstDifference.actual: "undefined behaviour (dimension out of range)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.dim'"
// signature.symptom: "the result is undefined: dimension out of range"
// signature.context: ["scf.for","tensor.dim"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: index {regionfuzz.value = 0 : index}) {
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg2 = %c0 to %arg1 step %c1 {
      %dim = tensor.dim %arg0, %c-1 : tensor<2xf64>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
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
