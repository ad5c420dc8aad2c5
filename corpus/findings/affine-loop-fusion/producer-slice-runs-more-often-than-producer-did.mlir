// regionfuzz-fault: version=1
// fault: A producer's slice runs more often than the producer did.
// upstream: 212039 212080

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3253025570
// id: "f9e866e552a5"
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
