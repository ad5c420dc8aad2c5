// regionfuzz-fault: version=1
// fault: A triangular nest is interchanged, so that a bound is used above its definition.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3545968685
// id: "75e28df10f63"
// aliases: ["ce0daec890cd"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 8 {
    }
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = #map(%arg2) to 4 step 2 {
        %0 = affine.load %arg0[1, %arg3 + 5] : memref<2x2xi8>
        affine.store %arg1, %arg0[%arg2, %arg3 + 5] : memref<2x2xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4256439057
// id: "838d19a1df74"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: memref<2xi8>, %arg2: memref<2xi8>, %arg3: i8) {
    %0 = affine.for %arg4 = 0 to 8 iter_args(%arg5 = %arg0) -> (i8) {
      %1 = affine.load %arg1[%arg4] : memref<2xi8>
      affine.store %arg3, %arg2[0] : memref<2xi8>
      affine.yield %arg5 : i8
    }
    affine.for %arg4 = 0 to 8 {
      %1 = affine.load %arg1[%arg4] : memref<2xi8>
      %2 = arith.andi %1, %0 : i8
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
