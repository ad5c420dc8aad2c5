// regionfuzz-fault: version=1
// fault: Iterations that depend on each other through memory are interleaved. Upstream leaves legality to the caller.
// upstream: 196554 225396
// fixable: no
// regressions: unroll-jam-ignores-memory-dependence

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=162803083
// id: "c0181c729a8e"
// aliases: ["f40b9c3d365b"]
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
// aliases: ["8f3d8a44cced"]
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

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4006733829
// id: "9bb771cfdd91"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg1, 2] : memref<7x7xi16>`"
// firstDifference.expected: "-32767 in element 2"
// firstDifference.after: "`affine.store %0, %arg0[%c4, 2] : memref<7x7xi16>`"
// firstDifference.actual: "255 in element 2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number"]
module {
  func.func @f2(%arg0: memref<7x7xi16> {regionfuzz.value = dense<[[-1, 32767, 256, -32768, 7, 9, -32768], [8, -21371, 280, 19129, -1097, 32767, -32762], [257, 255, -32767, 2, -3208, 255, 2], [-17000, -31701, 1, 27678, 5, 257, 31060], [-21776, -29972, 32767, -30286, -32767, 0, 7], [23821, 30281, -28294, 2, 18930, 128, -32768], [-32768, 255, -32762, -30457, -28660, 8, 6]]> : tensor<7x7xi16>}) {
    affine.for %arg1 = 0 to 5 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[2, %arg2] : memref<7x7xi16>
        affine.store %0, %arg0[%arg1, 2] : memref<7x7xi16>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1623821932
// id: "03657b98a198"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "generateCleanupLoopForUnroll"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %subview[%arg2, %arg1] : memref<5x?xi32, strided<[6, 1], offset: 1>>`"
// firstDifference.expected: "1822278937 in element 2"
// firstDifference.after: "`affine.store %0, %subview[%arg1, %c2] : memref<5x?xi32, strided<[6, 1], offset: 1>>`"
// firstDifference.actual: "-279666831 in element 2"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number","a view"]
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<[[-2147483648, -1, 6, -2147483648, 128, 5], [-2147483648, -279666831, 1822278937, 0, -2147483642, 7], [1, 9, 510263636, -2147483648, 5, 5], [2, 5, 1, 5, 6, 136408935], [792303233, 788990075, 5, 134, 4, 4], [3, 5, 127, 5, 4, 630537359]]> : tensor<6x6xi32>}) {
    affine.for %arg1 = 0 to 3 {
      affine.for %arg2 = 0 to 2 {
        %0 = affine.load %arg0[1, %arg2 + 1] : memref<6x6xi32>
        %c5 = arith.constant 5 : index
        %subview = memref.subview %arg0[0, 1] [5, %c5] [1, 1] : memref<6x6xi32> to memref<5x?xi32, strided<[6, 1], offset: 1>>
        affine.store %0, %subview[%arg2, %arg1] : memref<5x?xi32, strided<[6, 1], offset: 1>>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3115559267
// id: "298895303fef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[1, %arg2] : memref<6x6xindex>`"
// firstDifference.expected: "-2 in element 6"
// firstDifference.after: "`affine.store %2, %arg0[1, %arg1] : memref<6x6xindex>`"
// firstDifference.actual: "-1 in element 6"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: memref<6x6xindex> {regionfuzz.value = dense<[[-976910324942837615, 560200046610263660, -2, 6, -6091156526810259344, 255], [134, 127, -1, 6, -9223372036854775802, 9223372036854775807], [5512616501014602216, -9223372036854775807, 9223372036854775807, 5, -9223372036854775808, 255], [1, -582921846508271689, 127, 1280764461799986494, -8119536173256565194, -7667155227491275860], [-7492619524765523361, 2853136223988081193, 7, 3103302346769890824, 256, 8], [4294967296, 255, -4967646350967305135, 2, 6256611402172575622, -9223372036854775807]]> : tensor<6x6xindex>}) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, 2] : memref<6x6xindex>
        affine.store %0, %arg0[1, %arg2] : memref<6x6xindex>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=4210439796
// id: "3a48a5af8fd4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg2] : memref<4xi32>`"
// firstDifference.expected: "-2147483648 in element 1"
// firstDifference.after: "`affine.store %3, %arg0[%arg1] : memref<4xi32>`"
// firstDifference.actual: "342220007 in element 1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number","a scaled subscript"]
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<[-2147483648, 988678886, 342220007, -2]> : tensor<4xi32>}) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[(%arg2 * 2) mod 4] : memref<4xi32>
        affine.store %0, %arg0[%arg2] : memref<4xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=1865641230
// id: "9f9a60c8be5d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[2, 5] : memref<8x8xi8>`"
// firstDifference.expected: "20 in element 9"
// firstDifference.after: "`affine.store %arg2, %arg0[2, 5] : memref<8x8xi8>`"
// firstDifference.actual: "127 in element 9"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<8x8xi8>, %arg1: index, %arg2: i8) {
    affine.store %arg2, %arg0[2, 5] : memref<8x8xi8>
    return
  }
  func.func @f1(%arg0: memref<8x8xi8> {regionfuzz.value = dense<[[53, -43, -6, 0, 127, 4, 127, -122], [0, -114, -1, -118, 0, -128, 1, -127], [4, 0, 0, -1, 20, 1, 127, -128], [5, 127, -109, 7, -128, 6, -1, 25], [8, 2, 90, -122, 7, 127, -91, -127], [61, 2, -100, 3, 127, 82, 127, 127], [127, 127, 96, 3, -128, 127, -68, -20], [-127, 0, -20, -77, -127, 6, 127, 1]]> : tensor<8x8xi8>}) {
    affine.for %arg1 = -3 to 3 step 3 {
      affine.for %arg2 = -1 to 5 {
        %0 = affine.load %arg0[%arg1 + 5, %arg2 + 1] : memref<8x8xi8>
        affine.store %0, %arg0[%arg1 + 4, 1] : memref<8x8xi8>
        func.call @f0(%arg0, %arg2, %0) : (memref<8x8xi8>, index, i8) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=3957849732
// id: "a79a2b5e9df0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-unroll-jam"
// pass: "affine-loop-unroll-jam"
// pipeline: "builtin.module(func.func(affine-loop-unroll-jam))"
// function: "mlir::affine::loopUnrollJamByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[5, -%arg1 + symbol(%arg1) * 2] : memref<10x10xi32>`"
// firstDifference.expected: "55 in element 55"
// firstDifference.after: "`affine.store %6, %arg0[5, -%arg1 + symbol(%arg1) * 2] : memref<10x10xi32>`"
// firstDifference.actual: "46 in element 55"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll-jam"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a scaled subscript"]
#map = affine_map<(d0, d1) -> (d0 + 2, d1)>
#map1 = affine_map<(d0)[s0] -> (5, -d0 + s0 * 2)>
#map2 = affine_map<() -> (0)>
#map3 = affine_map<() -> (6)>
#map4 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]> : tensor<10x10xi32>}, {regionfuzz.value = 5 : index}], function_type = (memref<10x10xi32>, index) -> (), sym_name = "f2"}> ({
  ^bb0(%arg0: memref<10x10xi32>, %arg1: index):
    "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
    ^bb0(%arg2: index):
      "affine.for"() <{lowerBoundMap = #map2, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map3}> ({
      ^bb0(%arg3: index):
        %0 = "affine.load"(%arg0, %arg2, %arg3) <{map = #map}> : (memref<10x10xi32>, index, index) -> i32
        "affine.store"(%0, %arg0, %arg1, %arg1) <{map = #map1}> : (i32, memref<10x10xi32>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
