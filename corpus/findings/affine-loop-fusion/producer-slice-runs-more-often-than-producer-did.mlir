// regionfuzz-fault: version=1
// fault: A producer's slice runs more often than the producer did.
// upstream: 212039 212080

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3253025570
// id: "f9e866e552a5"
// aliases: ["8ae3b67548db"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[0, %arg3] : memref<4x4xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = affine.load %alloc[0, %arg3 - symbol(%arg1)] : memref<1x1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg3, %arg1] : memref<4x4xi32>
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[0, %arg3] : memref<4x4xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1205689300
// id: "18c7ff5c02ab"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1] : memref<8xi32>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg1] : memref<8xi32>`"
// firstDifference.actual: "-1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
module {
  func.func @f1(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg1 = 0 to 8 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
      %1 = arith.subi %0, %c1_i32 : i32
      affine.store %1, %arg0[%arg1] : memref<8xi32>
    }
    affine.for %arg1 = 1 to 8 {
      %0 = affine.load %arg0[%arg1] : memref<8xi32>
      affine.store %0, %arg0[%arg1] : memref<8xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3578707903
// id: "c997f052df1d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2] : memref<8xi16>`"
// firstDifference.expected: "6"
// firstDifference.after: "`%1 = affine.load %arg0[%arg3] : memref<8xi16>`"
// firstDifference.actual: "8"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","option maximal=true"]
// signature.conditions: ["a divided subscript"]
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}) {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<8xi16>
      %1 = arith.shli %0, %arg1 : i16
      affine.store %1, %arg0[%arg2] : memref<8xi16>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[(%arg2 ceildiv 2 + %arg2 + 4) mod 8] : memref<8xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3173589497
// id: "f82c48dae553"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[0] : memref<5xi16>`"
// firstDifference.expected: "5 in element 0"
// firstDifference.after: "`affine.store %0, %arg0[0] : memref<5xi16>`"
// firstDifference.actual: "4 in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
module {
  func.func @f1(%arg0: memref<5xi16> {regionfuzz.value = dense<[1, 2, 3, 4, 5]> : tensor<5xi16>}, %arg1: memref<5xi16> {regionfuzz.value = dense<0> : tensor<5xi16>}) {
    affine.for %arg2 = 0 to 5 {
      %0 = affine.load %arg0[%arg2] : memref<5xi16>
      affine.store %0, %arg1[%arg2] : memref<5xi16>
      affine.store %0, %arg0[0] : memref<5xi16>
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[%arg2] : memref<5xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3023738375
// id: "73c1b8c40380"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg5, %arg6] : memref<4x4xi32>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg5, %arg6] : memref<4x4xi32>`"
// firstDifference.actual: "5"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg2: memref<16xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}, %arg3: index {regionfuzz.value = 3 : index}, %arg4: i32 {regionfuzz.value = 5 : i32}) {
    affine.for %arg5 = 0 to 3 {
      affine.store %arg4, %arg0[%arg3, %arg5] : memref<4x4xi32>
    }
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<4x4xi32>
        affine.store %0, %arg1[%arg5, %arg6] : memref<4x4xi32>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<4x4xi32> into memref<16xi32>
        memref.copy %arg2, %collapse_shape : memref<16xi32> to memref<16xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1239082061
// id: "84a13339526a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg5, %arg3] : memref<4x4xi32>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg5, %arg3] : memref<4x4xi32>`"
// firstDifference.actual: "2"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func private @f0(%arg0: memref<4x4xi32>, %arg1: i32) {
    affine.store %arg1, %arg0[2, 2] : memref<4x4xi32>
    return
  }
  func.func @f1(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg2: i32 {regionfuzz.value = 2 : i32}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: index {regionfuzz.value = 2 : index}) {
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg0[%arg5, %arg3] : memref<4x4xi32>
      affine.store %0, %arg1[%arg5, %arg3] : memref<4x4xi32>
    }
    call @f0(%arg0, %arg2) : (memref<4x4xi32>, i32) -> ()
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg1[%arg5, %arg4] : memref<4x4xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=649765087
// id: "33e03ef06f11"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg2[%arg4] : memref<8xi8>`"
// firstDifference.expected: "-127"
// firstDifference.after: "`%0 = affine.load %arg2[%c0] : memref<8xi8>`"
// firstDifference.actual: "3"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: i8 {regionfuzz.value = -128 : i8}, %arg1: index {regionfuzz.value = 3 : index}, %arg2: memref<8xi8> {regionfuzz.value = dense<[7, -122, -34, 5, 92, 127, -10, -127]> : tensor<8xi8>}, %arg3: i8 {regionfuzz.value = -79 : i8}) attributes {regionfuzz.environment = 13 : i64} {
    affine.store %arg3, %arg2[%arg1] : memref<8xi8>
    affine.for %arg4 = 0 to 8 {
      %0 = affine.load %arg2[%arg4] : memref<8xi8>
      %low, %high = arith.mului_extended %0, %arg0 : i8
      affine.store %high, %arg2[%arg4] : memref<8xi8>
    }
    affine.for %arg4 = 0 to 8 {
      %0 = affine.load %arg2[0] : memref<8xi8>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3124756646
// id: "62f0adfe6919"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque0(%arg2) : (i32) -> ()`"
// firstDifference.expected: "@opaque0(9)"
// firstDifference.after: "`func.call @opaque0(%arg1) : (i32) -> ()`"
// firstDifference.actual: "@opaque0(1)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","an external call"]
module {
  func.func private @opaque0(i32)
  func.func @f6(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 9 : i32}, %arg3: i32 {regionfuzz.value = 5 : i32}) {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg3, %arg0[%arg4] : memref<4xi32>
      func.call @opaque0(%arg2) : (i32) -> ()
    }
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg0[%arg4] : memref<4xi32>
      func.call @opaque0(%arg1) : (i32) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2862326027
// id: "7bcb6f8b8449"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, %arg3] : memref<4x4xindex>`"
// firstDifference.expected: "16"
// firstDifference.after: "`%0 = affine.load %arg0[%arg1, %c1] : memref<4x4xindex>`"
// firstDifference.actual: "1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","option maximal=true"]
module {
  func.func private @f1(%arg0: memref<4x4xindex> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]]> : tensor<4x4xindex>}, %arg1: index {regionfuzz.value = 3 : index}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c3 = arith.constant 3 : index
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg1, %arg3] : memref<4x4xindex>
      %1 = arith.shrsi %0, %c3 : index
      affine.store %1, %arg0[%arg1, %arg3] : memref<4x4xindex>
    }
    affine.for %arg3 = 1 to 2 {
      %0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xindex>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=162816697
// id: "cd73f356aa44"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1 = memref.load %arg0[%arg4, %arg4] : memref<4x4xi8>`"
// firstDifference.expected: "1"
// firstDifference.after: "`%1 = memref.load %arg0[%arg4, %arg4] : memref<4x4xi8>`"
// firstDifference.actual: "0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a write and a later loop's read of one buffer","affine.for","affine.load","affine.store","memref.load"]
module {
  func.func @f0(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 1 : index}) {
    affine.for %arg5 = 0 to 4 {
      affine.store %arg1, %arg0[%arg5, %arg3] : memref<4x4xi8>
    }
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg0[%arg5, %arg4] : memref<4x4xi8>
      %1 = memref.load %arg0[%arg4, %arg4] : memref<4x4xi8>
      %2 = affine.load %arg2[0] : memref<4xi8>
      %3 = arith.addi %2, %1 : i8
      affine.store %3, %arg2[0] : memref<4xi8>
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
