// regionfuzz-fault: version=1
// fault: A call that writes the shared buffer is overlooked.
// upstream: 203231
// regressions: fusion-ignores-call-in-producer

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=234495199
// id: "64f875f39274"
// aliases: ["cf03e5228b9a"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg1[%arg4] : memref<4xi8>`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`affine.store %0, %arg1[%arg4] : memref<4xi8>`"
// firstDifference.actual: "8 in element 2"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func private @f0(%arg0: memref<4xi8>, %arg1: i8) {
    %c2 = arith.constant 2 : index
    memref.store %arg1, %arg0[%c2] : memref<4xi8>
    return
  }
  func.func @f1(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg2: i8 {regionfuzz.value = 8 : i8}, %arg3: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg2, %arg3[%arg4] : memref<4xi8>
    }
    call @f0(%arg3, %arg0) : (memref<4xi8>, i8) -> ()
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg3[%arg4] : memref<4xi8>
      affine.store %0, %arg1[%arg4] : memref<4xi8>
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
// regionfuzz: version=1 subject=pipeline seed=0
// id: "b7f0ffbdef06"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(func.func(affine-loop-fusion))"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3] : memref<4xi32>`"
// firstDifference.expected: "3"
// firstDifference.after: "`%1 = affine.load %arg0[%arg3] : memref<4xi32>`"
// firstDifference.actual: "0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","memref.store"]
module {
  func.func @f(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3] : memref<4xi32>
      %c0 = arith.constant 0 : index
      %0 = arith.index_cast %arg3 : index to i32
      memref.store %0, %arg0[%c0] : memref<4xi32>
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3] : memref<4xi32>
      affine.store %0, %arg1[%arg3] : memref<4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4248424741
// id: "af9c68a6ab84"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3] : memref<8xi16>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg3] : memref<8xi16>`"
// firstDifference.actual: "-2"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<8xi16>, %arg1: i16) {
    affine.store %arg1, %arg0[2] : memref<8xi16>
    return
  }
  func.func @f1(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = -2 : i16}) {
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      affine.store %0, %arg1[%arg3] : memref<8xi16>
    }
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      func.call @f0(%arg0, %arg2) : (memref<8xi16>, i16) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2632685381
// id: "c1bc81cee762"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2] : memref<4xi16>`"
// firstDifference.expected: "-32768"
// firstDifference.after: "`%1 = affine.load %arg0[%arg3] : memref<4xi16>`"
// firstDifference.actual: "0"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","option maximal=true"]
module {
  func.func private @f0(%arg0: memref<4xi16>, %arg1: index) {
    %c0_i16 = arith.constant 0 : i16
    memref.store %c0_i16, %arg0[%arg1] : memref<4xi16>
    return
  }
  func.func @f4(%arg0: memref<4xi16> {regionfuzz.value = dense<[-32762, -2, -32768, 3747]> : tensor<4xi16>}, %arg1: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}) {
    affine.for %arg2 = 0 to 3 {
      %0 = affine.load %arg0[%arg2] : memref<4xi16>
      affine.store %0, %arg1[%arg2] : memref<4xi16>
      func.call @f0(%arg0, %arg2) : (memref<4xi16>, index) -> ()
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=685561149
// id: "e0b50bc80752"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "the entry"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @observe(%1) : (i32) -> ()`"
// firstDifference.actual: "@observe(0)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %alloc = memref.alloc() : memref<4xi32>
    memref.copy %arg0, %alloc : memref<4xi32> to memref<4xi32>
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg1[%arg3, %arg2] : memref<4x4xi32>
      func.call @observe(%0) : (i32) -> ()
    }
    affine.for %arg3 = 1 to 4 {
      %0 = affine.load %arg1[1, 0] : memref<4x4xi32>
    }
    return
  }
  func.func private @observe(i32)
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
