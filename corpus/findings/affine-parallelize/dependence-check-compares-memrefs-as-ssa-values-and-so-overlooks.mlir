// regionfuzz-fault: version=1
// fault: The dependence check compares memrefs as SSA values, and so overlooks views. Also in `affine-loop-tile`.
// upstream: 197081

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=1914557924
// id: "df4a61e0f5bd"
// aliases: ["8e97c007e13c"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<4x4xi16> {regionfuzz.value = dense<0> : tensor<4x4xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [5], strides: [1] : memref<4x4xi16> to memref<5xi16, strided<[1]>>
      affine.store %arg1, %reinterpret_cast[%arg3 + 1] : memref<5xi16, strided<[1]>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=4069129949
// id: "4eae3dfc1dfe"
// aliases: ["4c53409e077b"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %subview[%arg2 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>`"
// firstDifference.expected: "8 in element 12"
// firstDifference.after: "`affine.store %arg1, %subview[%arg4 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>`"
// firstDifference.actual: "0 in element 12"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<6x6xindex> {regionfuzz.value = dense<0> : tensor<6x6xindex>}, %arg1: index {regionfuzz.value = 8 : index}) {
    %c2 = arith.constant 2 : index
    affine.for %arg2 = -3 to 1 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[%arg2 + 5, 1] : memref<6x6xindex>
        affine.store %0, %arg0[%arg2 + 4, %arg3] : memref<6x6xindex>
        %subview = memref.subview %arg0[%arg3, 1] [2, 1] [%c2, 1] : memref<6x6xindex> to memref<2x1xindex, strided<[?, 1], offset: ?>>
        affine.store %arg1, %subview[%arg2 mod 2, 0] : memref<2x1xindex, strided<[?, 1], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=535537902
// id: "35cb09670663"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<0> : tensor<10x10xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 5 : i32}) {
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    affine.for %arg3 = 0 to 4 {
      affine.store %arg2, %arg0[%arg1 + 2, %arg3] : memref<10x10xi32>
      %subview = memref.subview %arg0[%c1, 3] [%idx5, 6] [2, 1] : memref<10x10xi32> to memref<?x6xi32, strided<[20, 1], offset: ?>>
      affine.store %arg2, %subview[%arg1, %arg3] : memref<?x6xi32, strided<[20, 1], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=285477092
// id: "f5bd162386c9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg4, %arg0[%arg2 - 2, %arg3 + 1, %arg5 + 2] : memref<10x10x10xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg4, %arg0[%arg2 - 2, %arg3 + 1, %arg5 + 2] : memref<10x10x10xi8>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a negative number","a view"]
module {
  func.func @f0(%arg0: memref<10x10x10xi8> {regionfuzz.value = dense<0> : tensor<10x10x10xi8>}, %arg1: i8 {regionfuzz.value = 9 : i8}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: i8 {regionfuzz.value = 7 : i8}) {
    affine.for %arg5 = -1 to 5 step 2 {
      affine.store %arg4, %arg0[%arg2 - 2, %arg3 + 1, %arg5 + 2] : memref<10x10x10xi8>
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [8], strides: [2] : memref<10x10x10xi8> to memref<8xi8, strided<[2], offset: 1>>
      affine.store %arg1, %reinterpret_cast[-%arg5 + 3] : memref<8xi8, strided<[2], offset: 1>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=2345987499
// id: "29ae2d1e9f2c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg0, %subview[(%arg2 + %arg5) mod 2, %arg6] : memref<2x7xi8, strided<[?, 1], offset: ?>>`"
// firstDifference.expected: "1 in element 18"
// firstDifference.after: "`affine.store %arg0, %subview[(%arg2 + %arg7) mod 2, %arg8] : memref<2x7xi8, strided<[?, 1], offset: ?>>`"
// firstDifference.actual: "2 in element 18"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
#map = affine_map<()[s0] -> (4)>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: memref<8x8xi8> {regionfuzz.value = dense<0> : tensor<8x8xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: i8 {regionfuzz.value = 2 : i8}) {
    %c2 = arith.constant 2 : index
    affine.for %arg5 = 0 to #map()[%arg3] {
      affine.for %arg6 = 0 to 5 {
        affine.store %arg4, %arg1[%arg5, %arg6] : memref<8x8xi8>
        %subview = memref.subview %arg1[%arg3, 1] [2, 7] [%c2, 1] : memref<8x8xi8> to memref<2x7xi8, strided<[?, 1], offset: ?>>
        affine.store %arg0, %subview[(%arg2 + %arg5) mod 2, %arg6] : memref<2x7xi8, strided<[?, 1], offset: ?>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=2376425889
// id: "60f55dab9ae7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2 + 5, %arg3 + 1] : memref<10x10xi32>`"
// firstDifference.expected: "2147483647"
// firstDifference.after: "`%0 = affine.load %arg0[%arg4 + 5, %arg5 + 1] : memref<10x10xi32>`"
// firstDifference.actual: "6"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","a view"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<[[-1008358900, 7, 2, -2147483647, -1954724633, -25759194, 2125357949, 0, -898863919, -1], [1191034306, -275506093, 9, -2147483648, -2147483647, 134, -2147483648, -167516540, 1275348445, -2147483647], [1261375535, 262, 1, 718855180, -2147483648, -1430084515, 2147483647, 2147483647, 5, 1994745006], [-2147483642, -1761188134, -996571187, -2147483648, 1, -2147483642, 0, -2147483642, 7, 5], [0, 715068560, 134, 4, 2147483647, 256, 128, 2, 2142322077, 127], [376708353, 1553404090, 9, 4, -2044902250, -293258966, -2147483648, -2, -2147483642, -2147483647], [-2, 1924490218, 1, 1, 6, 8, 6, -616999738, 1280647956, -2147483648], [-1762451566, -1498991220, 128, 1, -1, -1240484156, 0, 9, 6, 159465887], [-2147483648, -929185136, 255, 1, -1675074654, -799609508, 3, 4, -2147483648, -2147483647], [2147483647, 2, 2147483647, 1015688780, 127, 0, 6, 7, -1913769650, -1300818615]]> : tensor<10x10xi32>}, %arg1: index {regionfuzz.value = 7 : index}) {
    affine.for %arg2 = -3 to 5 step 4 {
      affine.for %arg3 = 0 to #map(%arg1) {
        %0 = affine.load %arg0[%arg2 + 5, %arg3 + 1] : memref<10x10xi32>
        %subview = memref.subview %arg0[0, 0] [9, 10] [1, 1] : memref<10x10xi32> to memref<9x10xi32, strided<[10, 1]>>
        affine.store %0, %subview[(%arg2 * 4) mod 9, %arg3] : memref<9x10xi32, strided<[10, 1]>>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2794923999
// id: "3011bdd594a6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg4, %arg3[%arg5] : memref<4xi32>`"
// firstDifference.expected: "8 in element 1"
// firstDifference.after: "`affine.store %arg0, %arg2[1] : memref<4xi32>`"
// firstDifference.actual: "7 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f2(%arg0: i32 {regionfuzz.value = 7 : i32}, %arg1: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg4: i32 {regionfuzz.value = 8 : i32}) {
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg1[%arg5] : memref<4xi32>
      affine.store %0, %arg2[%arg5] : memref<4xi32>
    }
    affine.store %arg0, %arg2[1] : memref<4xi32>
    affine.for %arg5 = 0 to 4 {
      %0 = affine.load %arg1[%arg5] : memref<4xi32>
      affine.store %arg4, %arg3[%arg5] : memref<4xi32>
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
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=3990049438
// id: "45d495be60ab"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2] : memref<6xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %0, %arg1[%arg2] : memref<6xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}) {
    affine.for %arg2 = 0 to 6 {
      %0 = affine.load %arg0[1] : memref<6xi32>
      affine.store %0, %arg1[%arg2] : memref<6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=4098655769
// id: "430c587ee7ef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3 floordiv 8] : memref<4xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg3 floordiv 8] : memref<4xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","buffer arguments that alias"]
module {
  func.func @f3(%arg0: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = -1 : i32}) {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3 floordiv 8] : memref<4xi32>
      affine.store %arg2, %arg1[%arg3] : memref<4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
