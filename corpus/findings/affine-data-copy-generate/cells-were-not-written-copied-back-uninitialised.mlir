// regionfuzz-fault: version=1
// fault: Cells that were not written are copied back uninitialised.
// upstream: 54994 196977

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1560281642
// id: "8b0a8ebb5e0c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 0 of 'func.func'"
// firstDifference.expected: "5"
// firstDifference.after: "`%1 = affine.load %alloc[%arg3 - 1] : memref<7xi8, 1>`"
// firstDifference.actual: "poison"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.conditions: ["a divided subscript"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 5 : i8}, %arg1: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg2: index {regionfuzz.value = 5 : index}) {
    affine.store %arg0, %arg1[(%arg2 * 2 + 5) mod 8] : memref<8xi8>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1025809249
// id: "aa0aad543123"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`affine.store %6, %arg1[symbol(%arg3)] : memref<2xi16>`"
// firstDifference.actual: "poison in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store","scf.if"]
module {
  func.func @f0(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: i1 {regionfuzz.value = false}, %arg3: index {regionfuzz.value = 0 : index}) {
    %0 = affine.load %arg0[%arg3] : memref<2xi16>
    scf.if %arg2 {
      affine.store %0, %arg1[%arg3] : memref<2xi16>
    } else {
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3680441941
// id: "24cc66fca6bd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`affine.store %2, %arg0[symbol(%arg1)] : memref<2xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = 0 to %arg2 {
      %c0_i32 = arith.constant 0 : i32
      affine.store %c0_i32, %arg0[%arg1] : memref<2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3769182174
// id: "8652707f3199"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 1 of 'func.func'"
// firstDifference.expected: "-2"
// firstDifference.after: "`%0 = affine.load %alloc[%arg3] : memref<2xi8, 1>`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = -2 : i8}, %arg2: index {regionfuzz.value = 2 : index}) {
    %c0 = arith.constant 0 : index
    affine.for %arg3 = #map(%c0) to %arg2 step 2 {
      affine.store %arg1, %arg0[%arg3] : memref<2xi8>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1866567210
// id: "88451010967d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 5"
// firstDifference.after: "`affine.dma_wait %alloc_1[%c0], %c3 : memref<1xi32>`"
// firstDifference.actual: "poison in element 5"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","option generate-dma"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
module {
  func.func @f1(%arg0: memref<8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: i32 {regionfuzz.value = 5 : i32}, %arg3: index {regionfuzz.value = 5 : index}) {
    affine.for %arg4 = #map(%arg3) to #map1(%arg3) {
      affine.store %arg2, %arg0[%arg4, %arg1] : memref<8x8xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
