// regionfuzz-fault: version=1
// fault: A load is hoisted past a call that writes its buffer.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=886151304
// id: "8faed3cbdc4d"
// aliases: ["d103baa653e3"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2] : memref<2xi8>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`affine.store %0, %arg1[%arg2] : memref<2xi8>`"
// firstDifference.actual: "0 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["another access"]
module {
  func.func private @f0(%arg0: memref<2xi8>, %arg1: i8) {
    %c1 = arith.constant 1 : index
    memref.store %arg1, %arg0[%c1] : memref<2xi8>
    return
  }
  func.func @f1(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 0 to 3 {
      %0 = affine.load %arg0[%arg2] : memref<2xi8>
      affine.store %0, %arg1[%arg2] : memref<2xi8>
      func.call @f0(%arg0, %c1_i8) : (memref<2xi8>, i8) -> ()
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
