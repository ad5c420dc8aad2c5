// regionfuzz-fault: version=1
// fault: Iterations that depend on each other through memory are interleaved. Upstream leaves legality to the caller.
// upstream: 196554 225396
// fixable: no
// regressions: unroll-jam-ignores-memory-dependence

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=162803083
// id: "c0181c729a8e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %collapse_shape[32] : memref<100xi8>`"
// firstDifference.expected: "32 in element 34"
// firstDifference.after: "`affine.store %6, %collapse_shape_2[32] : memref<100xi8>`"
// firstDifference.actual: "21 in element 34"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f4(%arg0: memref<10x10xi8> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi8>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<10x10xi8>
        affine.store %0, %arg0[%arg1, %arg2 + 2] : memref<10x10xi8>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<10x10xi8> into memref<100xi8>
        affine.store %0, %collapse_shape[32] : memref<100xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2946858620
// id: "d9462fc6815f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg1[%arg2] : memref<6xi32>`"
// firstDifference.expected: "1"
// firstDifference.after: "`%2 = affine.load %arg1[%1] : memref<6xi32>`"
// firstDifference.actual: "2"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}) {
    affine.for %arg2 = 0 to 6 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<6xi32> to memref<6xi32>
        %0 = affine.load %arg1[%arg2] : memref<6xi32>
        affine.store %0, %arg0[%arg3] : memref<6xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "3564afa74566"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, 1] : memref<2x4xi32>`"
// firstDifference.expected: "2"
// firstDifference.after: "`%2 = affine.load %arg0[%1, 1] : memref<2x4xi32>`"
// firstDifference.actual: "6"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f(%arg0: memref<2x4xi32> {regionfuzz.value = dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : tensor<2x4xi32>}) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 1] : memref<2x4xi32>
        affine.store %0, %arg0[1, %arg2] : memref<2x4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=972531950
// id: "e3e691e46339"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[%arg3, %arg4] : memref<2x2xi32>`"
// firstDifference.expected: "6 in element 1"
// firstDifference.after: "`affine.store %arg2, %arg0[%0, %arg3] : memref<2x2xi32>`"
// firstDifference.actual: "0 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","linalg.transpose"]
module {
  func.func @f1(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: i32 {regionfuzz.value = 6 : i32}) {
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 2 {
        linalg.transpose ins(%arg0 : memref<2x2xi32>) outs(%arg1 : memref<2x2xi32>) permutation = [1, 0]
        linalg.transpose ins(%arg1 : memref<2x2xi32>) outs(%arg0 : memref<2x2xi32>) permutation = [0, 1]
        affine.store %arg2, %arg0[%arg3, %arg4] : memref<2x2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=192166857
// id: "6015abec0bd4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, 2] : memref<6x6xi16>`"
// firstDifference.expected: "3"
// firstDifference.after: "`%2 = affine.load %arg0[%1, 2] : memref<6x6xi16>`"
// firstDifference.actual: "9"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
module {
  func.func @f2(%arg0: memref<6x6xi16> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36]]> : tensor<6x6xi16>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 2] : memref<6x6xi16>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=718273385
// id: "83f3a7cc46cd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[%arg2, (%arg2 * 6) mod 4] : memref<4x4xindex>`"
// firstDifference.expected: "2 in element 0"
// firstDifference.after: "`affine.store %1, %arg0[%1, (%1 * 6) mod 4] : memref<4x4xindex>`"
// firstDifference.actual: "0 in element 0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
module {
  func.func @f1(%arg0: memref<4x4xindex> {regionfuzz.value = dense<0> : tensor<4x4xindex>}, %arg1: index {regionfuzz.value = 2 : index}) {
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 2 {
        affine.store %arg1, %arg0[%arg3, %arg3] : memref<4x4xindex>
        affine.store %arg2, %arg0[%arg2, (%arg2 * 6) mod 4] : memref<4x4xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=871676192
// id: "c6e5372f3cdd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque1(%0) : (i32) -> ()`"
// firstDifference.expected: "@opaque1(2)"
// firstDifference.after: "`func.call @opaque1(%1) : (i32) -> ()`"
// firstDifference.actual: "@opaque1(1)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call"]
module {
  func.func private @opaque1(i32)
  func.func @f2(%arg0: memref<8xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>}) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = 0 to 6 {
        %0 = affine.load %arg0[%arg2] : memref<8xi32>
        func.call @opaque1(%0) : (i32) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2738743586
// id: "3d4d85bc42f5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %subview[%arg3 mod 4, %arg4] : memref<4x8xindex, strided<[16, ?], offset: ?>>`"
// firstDifference.expected: "8 in element 25"
// firstDifference.after: "`affine.store %arg1, %subview[%c4 mod 4, %arg3] : memref<4x8xindex, strided<[16, ?], offset: ?>>`"
// firstDifference.actual: "0 in element 25"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f1(%arg0: memref<8x8xindex> {regionfuzz.value = dense<0> : tensor<8x8xindex>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 8 : index}) {
    affine.for %arg3 = 0 to 5 {
      affine.for %arg4 = 0 to 6 {
        affine.store %arg2, %arg0[%arg3, %arg4 + 1] : memref<8x8xindex>
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %subview = memref.subview %arg0[1, %c0] [4, 8] [2, %c1] : memref<8x8xindex> to memref<4x8xindex, strided<[16, ?], offset: ?>>
        affine.store %arg1, %subview[%arg3 mod 4, %arg4] : memref<4x8xindex, strided<[16, ?], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2559311991
// id: "72784e13090f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg3] : memref<8xindex>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`affine.store %6, %arg0[%arg2] : memref<8xindex>`"
// firstDifference.actual: "4 in element 0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func @f4(%arg0: memref<8xindex> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xindex>}, %arg1: memref<8xindex> {regionfuzz.value = dense<0> : tensor<8xindex>}) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<8xindex> to memref<8xindex>
        %0 = affine.load %arg1[%arg2] : memref<8xindex>
        affine.store %0, %arg0[%arg3] : memref<8xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3167603724
// id: "8622a540bebe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque3(%0) : (i32) -> ()`"
// firstDifference.expected: "@opaque3(2)"
// firstDifference.after: "`func.call @opaque3(%1) : (i32) -> ()`"
// firstDifference.actual: "@opaque3(1)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call"]
module {
  func.func private @opaque3(i32)
  func.func @f5(%arg0: memref<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = 0 to 2 {
        %0 = affine.load %arg0[%arg2] : memref<2xi32>
        func.call @opaque3(%0) : (i32) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4080443548
// id: "0a00934d864f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque1(%arg1) : (index) -> ()`"
// firstDifference.expected: "@opaque1(1)"
// firstDifference.after: "`func.call @opaque1(%arg0) : (index) -> ()`"
// firstDifference.actual: "@opaque1(0)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","an external call"]
module {
  func.func private @opaque1(index)
  func.func @f2() {
    affine.for %arg0 = -3 to 3 step 2 {
      affine.for %arg1 = 0 to 6 {
        func.call @opaque1(%arg1) : (index) -> ()
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4267418711
// id: "671b7e44d2bd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg2, 3] : memref<5x5xi32>`"
// firstDifference.expected: "19 in element 3"
// firstDifference.after: "`affine.store %0, %arg0[%c4, 3] : memref<5x5xi32>`"
// firstDifference.actual: "1 in element 3"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func @f2(%arg0: memref<5x5xi32> {regionfuzz.value = dense<[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20], [21, 22, 23, 24, 25]]> : tensor<5x5xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg2 = 0 to 5 {
      affine.for %arg3 = 0 to 4 {
        %c3 = arith.constant 3 : index
        %0 = memref.atomic_rmw minu %arg1, %arg0[%c3, %arg3] : (i32, memref<5x5xi32>) -> i32
        affine.store %0, %arg0[%arg2, 3] : memref<5x5xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3466249210
// id: "b314ca9ca8c0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %1, %arg0[%arg2 + 2, %arg1] : memref<6x2xindex>`"
// firstDifference.expected: "8 in element 5"
// firstDifference.after: "`affine.store %4, %arg0[%2 + 2, %arg1] : memref<6x2xindex>`"
// firstDifference.actual: "6 in element 5"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","memref.load"]
module {
  func.func @f0(%arg0: memref<6x2xindex> {regionfuzz.value = dense<[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]]> : tensor<6x2xindex>}, %arg1: index {regionfuzz.value = 1 : index}) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        %c2 = arith.constant 2 : index
        %0 = arith.addi %arg3, %c2 : index
        %1 = memref.load %arg0[%0, %arg1] : memref<6x2xindex>
        affine.store %1, %arg0[%arg2 + 2, %arg1] : memref<6x2xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1921468587
// id: "eadba14ec198"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.copy %arg1, %subview : memref<2x8x2xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>`"
// firstDifference.expected: "0 in element 10"
// firstDifference.after: "`memref.copy %arg1, %subview_3 : memref<2x8x2xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>`"
// firstDifference.actual: "9 in element 10"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: memref<8x8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8x8xi32>}, %arg1: memref<2x8x2xi32> {regionfuzz.value = dense<0> : tensor<2x8x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: i32 {regionfuzz.value = 9 : i32}) {
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = 0 to 3 {
        affine.store %arg3, %arg0[%arg4, %arg5, %arg2] : memref<8x8x8xi32>
        %c8 = arith.constant 8 : index
        %subview = memref.subview %arg0[%arg5, 0, 0] [2, %c8, 2] [2, 1, 2] : memref<8x8x8xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>
        memref.copy %arg1, %subview : memref<2x8x2xi32> to memref<2x?x2xi32, strided<[128, 8, 2], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
