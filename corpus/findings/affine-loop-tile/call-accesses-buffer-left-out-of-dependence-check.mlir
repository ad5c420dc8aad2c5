// regionfuzz-fault: version=1
// fault: A call that accesses the buffer is left out of the dependence check.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1472548357
// id: "77b00eaa4263"
// aliases: ["da1fc164ea43"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>`"
// firstDifference.expected: "4 in element 27"
// firstDifference.after: "`affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>`"
// firstDifference.actual: "1 in element 27"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["a divided subscript","a scaled subscript","another access"]
module {
  func.func private @f0(%arg0: memref<6x6xindex>, %arg1: index) {
    affine.store %arg1, %arg0[(symbol(%arg1) * -8) mod 6, 3] : memref<6x6xindex>
    return
  }
  func.func @f2(%arg0: memref<6x6xindex> {regionfuzz.value = dense<[[7, 7, 7, 1, -1, 4], [8, 1, 4, 5, 9, 7], [4, 0, 4, 3, -2, 5], [8, 4, 2, 5, 0, 3], [1, 8, 9, 8, 0, -2], [-1, 1, 9, 2, 6, -2]]> : tensor<6x6xindex>}) attributes {regionfuzz.environment = 3 : i64} {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xindex>
        func.call @f0(%arg0, %0) : (memref<6x6xindex>, index) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=3867286348
// id: "444424192aa2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque0(%0) : (i32) -> ()`"
// firstDifference.expected: "@opaque0(4)"
// firstDifference.after: "`func.call @opaque0(%0) : (i32) -> ()`"
// firstDifference.actual: "@opaque0(1)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call"]
module {
  func.func private @opaque0(i32)
  func.func @f3(%arg0: memref<6xi32> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>}) {
    affine.for %arg1 = -1 to 1 {
      affine.for %arg2 = 0 to 14 step 3 {
        %0 = affine.load %arg0[%arg2 mod 6] : memref<6xi32>
        func.call @opaque0(%0) : (i32) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=2163116088
// id: "aacc3058592e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque0(%arg1) : (index) -> ()`"
// firstDifference.expected: "@opaque0(2)"
// firstDifference.after: "`func.call @opaque0(%arg3) : (index) -> ()`"
// firstDifference.actual: "@opaque0(0)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","an external call"]
module {
  func.func private @opaque0(index)
  func.func @f1() {
    affine.for %arg0 = 0 to 2 {
      affine.for %arg1 = 0 to 3 {
        func.call @opaque0(%arg1) : (index) -> ()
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
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=3402735072
// id: "d26d1d893a43"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[%arg4, %arg5] : memref<6x6xi32>`"
// firstDifference.expected: "5 in element 6"
// firstDifference.after: "`affine.store %arg1, %arg0[%arg6, %arg7] : memref<6x6xi32>`"
// firstDifference.actual: "7 in element 6"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a divided subscript","a scaled subscript"]
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: i32 {regionfuzz.value = 7 : i32}) {
    affine.for %arg4 = 0 to 4 {
      affine.for %arg5 = 0 to %arg2 {
        affine.store %arg3, %arg0[%arg4 + 1, (%arg5 * 2) mod 6] : memref<6x6xi32>
        affine.store %arg1, %arg0[%arg4, %arg5] : memref<6x6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=3819219217
// id: "1cfd56747667"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=2}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[%arg4 + 1] : memref<6xi32>`"
// firstDifference.expected: "8 in element 3"
// firstDifference.after: "`affine.store %0, %arg0[%arg6 + 1] : memref<6xi32>`"
// firstDifference.actual: "0 in element 3"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["another access"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<6xi32> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.value = dense<[8, -1, 0, 4, 3, 0]> : tensor<6xi32>}, %arg2: index {regionfuzz.value = 6 : index}) {
    affine.for %arg3 = 0 to #map(%arg2) {
      affine.for %arg4 = 0 to 3 {
        %0 = affine.load %arg0[%arg4] : memref<6xi32>
        memref.copy %arg1, %arg0 : memref<6xi32> to memref<6xi32>
        affine.store %0, %arg0[%arg4 + 1] : memref<6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=669570658
// id: "c5a3bbae3439"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile{tile-size=3}))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`func.call @opaque0(%0) : (i8) -> ()`"
// firstDifference.expected: "@opaque0(10)"
// firstDifference.after: "`func.call @opaque0(%0) : (i8) -> ()`"
// firstDifference.actual: "@opaque0(7)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","an external call"]
// signature.conditions: ["a negative number"]
module {
  func.func private @opaque0(i8)
  func.func @f3(%arg0: memref<6x6xi8> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36]]> : tensor<6x6xi8>}, %arg1: index {regionfuzz.value = -1 : index}) {
    affine.for %arg2 = %arg1 to 2 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %arg0[1, %arg3] : memref<6x6xi8>
        func.call @opaque0(%0) : (i8) -> ()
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
