// regionfuzz-fault: version=1
// fault: A loop moves past a write through a view of its buffer.
// upstream: 218696
// regressions: fusion-moves-fill-past-subview-copy

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3998922680
// id: "ef99e9c5896d"
// aliases: ["c81659970828"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.copy %arg1, %subview : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>`"
// firstDifference.expected: "0 in element 4"
// firstDifference.after: "`affine.store %arg0, %arg2[%arg3, %arg5] : memref<4x4xi16>`"
// firstDifference.actual: "1 in element 4"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 1 : i16}, %arg1: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg2: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 2 : index}) {
    %c1 = arith.constant 1 : index
    affine.for %arg5 = 0 to 4 {
      affine.store %arg0, %arg2[%arg3, %arg5] : memref<4x4xi16>
    }
    %subview = memref.subview %arg2[0, 0] [4, 4] [%c1, 1] : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    memref.copy %arg1, %subview : memref<4x4xi16> to memref<4x4xi16, strided<[?, 1]>>
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg2[%arg4, %arg5] : memref<4x4xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3498111613
// id: "9edb6c568bda"
// aliases: ["08dcedec2c91"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.copy %arg0, %subview : memref<8xi16> to memref<8xi16, strided<[1]>>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`affine.store %arg2, %arg1[%arg3] : memref<8xi16>`"
// firstDifference.actual: "3 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","option maximal=true"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f1(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = 3 : i16}) {
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[%arg3] : memref<8xi16>
      affine.store %arg2, %arg1[%arg3] : memref<8xi16>
    }
    %subview = memref.subview %arg1[0] [8] [1] : memref<8xi16> to memref<8xi16, strided<[1]>>
    memref.copy %arg0, %subview : memref<8xi16> to memref<8xi16, strided<[1]>>
    affine.for %arg3 = 0 to 8 {
      %0 = affine.load %arg0[2] : memref<8xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1293015241
// id: "caa85ce31d71"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %c-1_i32, %subview[symbol(%arg2)] : memref<6xi32, strided<[1], offset: ?>>`"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "`affine.store %arg1, %arg0[%arg3] : memref<6xi32>`"
// firstDifference.actual: "1 in element 0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    affine.for %arg3 = 0 to 6 {
      affine.store %arg1, %arg0[%arg3] : memref<6xi32>
    }
    %subview = memref.subview %arg0[%c0] [6] [1] : memref<6xi32> to memref<6xi32, strided<[1], offset: ?>>
    affine.store %c-1_i32, %subview[symbol(%arg2)] : memref<6xi32, strided<[1], offset: ?>>
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[%arg3] : memref<6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3070355800
// id: "d3ce6f32fb30"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg4] : memref<5xi8>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg4] : memref<5xi8>`"
// firstDifference.actual: "1"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","memref.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg1: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg2: i8 {regionfuzz.value = 1 : i8}, %arg3: index {regionfuzz.value = 2 : index}) {
    affine.for %arg4 = 0 to 5 {
      %0 = affine.load %arg0[%arg4] : memref<5xi8>
      affine.store %0, %arg1[%arg4] : memref<5xi8>
    }
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg0[%arg3] [%c1] [1] : memref<5xi8> to memref<?xi8, strided<[1], offset: ?>>
    %c0 = arith.constant 0 : index
    memref.store %arg2, %subview[%c0] : memref<?xi8, strided<[1], offset: ?>>
    affine.for %arg4 = 0 to 5 {
      %0 = affine.load %arg0[%arg4] : memref<5xi8>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2157069213
// id: "f11718d82964"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg4, %arg4] : memref<4x4xi8>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %arg0[%arg4, %arg4] : memref<4x4xi8>`"
// firstDifference.actual: "5"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["another access"]
module {
  func.func private @f0(%arg0: memref<4x4xi8>) {
    %c5_i8 = arith.constant 5 : i8
    affine.store %c5_i8, %arg0[3, 3] : memref<4x4xi8>
    return
  }
  func.func @f1(%arg0: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg1: memref<4x4xi8> {regionfuzz.value = dense<0> : tensor<4x4xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 1 : index}) {
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg0[%arg4, %arg4] : memref<4x4xi8>
      affine.store %0, %arg1[%arg2, %arg4] : memref<4x4xi8>
    }
    call @f0(%arg0) : (memref<4x4xi8>) -> ()
    affine.for %arg4 = 0 to 4 {
      %0 = affine.load %arg0[%arg3, %arg4] : memref<4x4xi8>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1595445727
// id: "5566ed0df546"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.store %c0_i32, %reinterpret_cast[%c2] : memref<4xi32, strided<[1], offset: 2>>`"
// firstDifference.expected: "0 in element 4"
// firstDifference.after: "`affine.store %arg1, %arg0[%arg2] : memref<6xi32>`"
// firstDifference.actual: "6 in element 4"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store","memref.store"]
// signature.conditions: ["a view"]
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}) {
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    affine.for %arg2 = 0 to 6 {
      affine.store %arg1, %arg0[%arg2] : memref<6xi32>
    }
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [4], strides: [1] : memref<6xi32> to memref<4xi32, strided<[1], offset: 2>>
    memref.store %c0_i32, %reinterpret_cast[%c2] : memref<4xi32, strided<[1], offset: 2>>
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[%arg2] : memref<6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2345987499
// id: "dc4a395ee250"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg2[%arg4] : memref<5xi8>`"
// firstDifference.expected: "7 in element 0"
// firstDifference.after: "`affine.store %2, %arg2[%arg4] : memref<5xi8>`"
// firstDifference.actual: "1 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","a view","another access"]
module {
  func.func @f2(%arg0: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg1: memref<1xi8> {regionfuzz.value = dense<7> : tensor<1xi8>}, %arg2: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg3: i8 {regionfuzz.value = 1 : i8}) {
    affine.for %arg4 = 0 to 5 {
      affine.store %arg3, %arg0[%arg4] : memref<5xi8>
    }
    %subview = memref.subview %arg0[0] [1] [2] : memref<5xi8> to memref<1xi8, strided<[2]>>
    memref.copy %arg1, %subview : memref<1xi8> to memref<1xi8, strided<[2]>>
    affine.for %arg4 = 0 to 5 {
      %0 = affine.load %arg0[(%arg4 * 4) mod 5] : memref<5xi8>
      affine.store %0, %arg2[%arg4] : memref<5xi8>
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
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=1397175562
// id: "4394b4c39672"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, %arg2] : memref<4x4xi16>`"
// firstDifference.expected: "32767"
// firstDifference.after: "`%0 = affine.load %arg0[%arg2, %arg1] : memref<4x4xi16>`"
// firstDifference.actual: "-32762"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","a large number","a view"]
module {
  func.func @f0(%arg0: memref<4x4xi16> {regionfuzz.value = dense<[[8, 32767, 895, 128], [-32762, 128, 134, 18261], [8258, 14354, 4924, 32767], [32767, 129, 4, 1]]> : tensor<4x4xi16>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<4x4xi16>
        %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x4xi16> to memref<4x4xi16, strided<[1, 4]>>
        affine.store %0, %transpose[%arg1 ceildiv 8, %arg2] : memref<4x4xi16, strided<[1, 4]>>
      }
    }
    affine.for %arg1 = 0 to 4 {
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
