// regionfuzz-fault: version=1
// fault: With `promote-single-iter`, a loop whose bound is a minimum is taken to run once, though it is empty.

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-normalize seed=1109440391
// id: "bf74db9cb6ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-normalize"
// pass: "affine-loop-normalize"
// pipeline: "builtin.module(func.func(affine-loop-normalize{promote-single-iter=true}))"
// function: "mlir::affine::promoteIfSingleIteration"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "the entry"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "`affine.store %arg0, %arg1[%c0] : memref<2xi32>`"
// firstDifference.actual: "-2 in element 0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-normalize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","option promote-single-iter=true"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (3, d0)>
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -2 : i32}, %arg1: memref<2xi32> {regionfuzz.value = dense<-1> : tensor<2xi32>}) {
    %c-1 = arith.constant -1 : index
    affine.for %arg2 = 2 to min #map(%c-1) {
      affine.for %arg3 = 0 to 1 step 2 {
        affine.store %arg0, %arg1[%arg3] : memref<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-normalize{promote-single-iter=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
