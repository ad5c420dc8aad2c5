// regionfuzz-fault: version=1
// fault: With `skip-non-unit-stride-loops`, the fast buffer is too small for the accesses.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2629747114
// id: "6912d360f97b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %c0_i8, %arg0[%arg2 - 3, 4] : memref<5x5xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%7 = affine.load %alloc[%arg3, %arg4] : memref<5x5xi8, 1>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","affine.store","option skip-non-unit-stride-loops=true"]
module {
  func.func @f0(%arg0: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}, %arg1: index {regionfuzz.value = 2 : index}) {
    %c0_i8 = arith.constant 0 : i8
    affine.for %arg2 = 3 to 9 step 2 {
      %0 = affine.load %arg0[%arg2 - 3, 4] : memref<5x5xi8>
      affine.store %c0_i8, %arg0[%arg2 - 3, 4] : memref<5x5xi8>
      affine.store %0, %arg0[0, %arg1] : memref<5x5xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4198786721
// id: "71b4bb13f855"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %c2_i8, %arg1[%arg3, %arg0] : memref<5x5xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.dma_start %alloc[%c0, %c0], %arg1[%arg2, symbol(%arg0)], %alloc_1[%c0], %c2, %c5, %c1 : memref<2x1xi8, 1>, memref<5x5xi8>, memref<1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.store","option generate-dma","option skip-non-unit-stride-loops"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f1(%arg0: index {regionfuzz.value = 2 : index}, %arg1: memref<5x5xi8> {regionfuzz.value = dense<0> : tensor<5x5xi8>}) {
    %c2_i8 = arith.constant 2 : i8
    affine.for %arg2 = 0 to 5 step 2 {
      affine.for %arg3 = #map(%arg2) to min #map1(%arg2) {
        affine.store %c2_i8, %arg1[%arg3, %arg0] : memref<5x5xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=700883817
// id: "7b884acc31ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%7 = affine.load %arg0[symbol(%arg1), %arg3] : memref<6x6xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","affine.store","option skip-non-unit-stride-loops=true"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: index {regionfuzz.value = 2 : index}) {
    %c10_i32 = arith.constant 10 : i32
    affine.for %arg2 = 1 to 5 step 2 {
      %0 = affine.load %arg0[%arg1, %arg2] : memref<6x6xi32>
      affine.store %c10_i32, %arg0[%arg1, -%arg2 + 3] : memref<6x6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3644586397
// id: "88a3b7bdcac3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3, %arg1] : memref<6x6xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%6 = affine.load %arg0[%arg4, symbol(%arg1)] : memref<6x6xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","affine.store","option skip-non-unit-stride-loops"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: memref<6x6xi8> {regionfuzz.value = dense<0> : tensor<6x6xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i8 {regionfuzz.value = 0 : i8}) {
    affine.for %arg3 = 1 to 7 step 2 {
      %0 = affine.load %arg0[%arg3, %arg1] : memref<6x6xi8>
      affine.store %arg2, %arg0[5, %arg1] : memref<6x6xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{skip-non-unit-stride-loops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1661049363
// id: "a684735ccc6b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2 + 1] : memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = affine.load %arg0[symbol(%arg1)] : memref<2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["an empty loop","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 8 : index}) {
    affine.for %arg2 = #map(%arg1) to #map(%arg1) {
      %0 = affine.load %arg0[%arg2 + 1] : memref<2xi32>
      affine.store %0, %arg0[%arg2] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=535875392
// id: "e610c653807d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[%arg3] : memref<4xindex>`"
// firstDifference.expected: "7 in element 0"
// firstDifference.after: "`affine.dma_wait %alloc_1[%c0], %c3 : memref<1xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","option generate-dma","option skip-non-unit-stride-loops"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
module {
  func.func @f0(%arg0: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg1: index {regionfuzz.value = 7 : index}) {
    affine.for %arg2 = 0 to 3 step 2 {
      affine.for %arg3 = #map(%arg2) to #map1(%arg2) {
        affine.store %arg1, %arg0[%arg3] : memref<4xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=559099004
// id: "22bc989603ae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3 + 2, %arg1] : memref<7x7xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.dma_start %arg0[%arg2 + 2, symbol(%arg1)], %alloc[%c0, %c0], %alloc_1[%c0], %c2, %c7, %c1 : memref<7x7xi32>, memref<2x1xi32, 1>, memref<1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","option generate-dma","option skip-non-unit-stride-loops"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f0(%arg0: memref<7x7xi32> {regionfuzz.value = dense<0> : tensor<7x7xi32>}, %arg1: index {regionfuzz.value = 0 : index}) {
    affine.for %arg2 = 0 to 5 step 2 {
      affine.for %arg3 = #map(%arg2) to min #map1(%arg2) {
        %0 = affine.load %arg0[%arg3 + 2, %arg1] : memref<7x7xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
