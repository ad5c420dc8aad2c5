// regionfuzz-fault: version=1
// fault: The dependence check compares memrefs as SSA values, and so overlooks views. Also in `affine-loop-tile`.
// upstream: 197081

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=1914557924
// id: "df4a61e0f5bd"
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
