// regionfuzz-fault: version=1
// fault: Cells that were not written are copied back uninitialised.
// upstream: 54994 196977

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1560281642
// id: "8b0a8ebb5e0c"
// aliases: ["c67aec52e900"]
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

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4103366997
// id: "0d702f9ac71c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[4, %arg3] : memref<8x2xi8>`"
// firstDifference.expected: "0 in element 8"
// firstDifference.after: "`affine.dma_wait %alloc_1[%c0], %c2 : memref<1xi32>`"
// firstDifference.actual: "poison in element 8"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","option generate-dma"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (2)>
module {
  func.func @f0(%arg0: memref<8x2xi8> {regionfuzz.value = dense<0> : tensor<8x2xi8>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i8 {regionfuzz.value = 4 : i8}) {
    affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
      affine.store %arg2, %arg0[4, %arg3] : memref<8x2xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3161700134
// id: "56bbd65db8ee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg1[%arg4] : memref<2xindex>`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`affine.dma_wait %alloc_1[%c0], %c2 : memref<1xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","arith.remui","option generate-dma"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (2)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4 : index}, %arg1: memref<2xindex> {regionfuzz.value = dense<1> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 5 : index}) {
    %c3 = arith.constant 3 : index
    %0 = arith.remui %arg0, %c3 : index
    affine.for %arg3 = %0 to 2 step 2 {
      affine.for %arg4 = #map(%arg3) to #map1(%arg3) {
        affine.store %arg2, %arg1[%arg4] : memref<2xindex>
      }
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

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=957495587
// id: "78367552c472"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %alloc[%arg3] : memref<2xi16, 1>`"
// firstDifference.actual: "poison"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","memref.dim"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (2)>
module {
  func.func @f0(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i16 {regionfuzz.value = 0 : i16}) {
    affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
      %c0 = arith.constant 0 : index
      %dim = memref.dim %arg0, %c0 : memref<2xi16>
      affine.store %arg2, %arg0[%arg3] : memref<2xi16>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3620509300
// id: "a8109c8478a6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 3 of 'func.func'"
// firstDifference.expected: "2"
// firstDifference.after: "`%5 = affine.load %alloc[0, 0] : memref<1x1xi32, 1>`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
module {
  func.func @f0(%arg0: memref<10x10xi32> {regionfuzz.value = dense<0> : tensor<10x10xi32>}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: index {regionfuzz.value = 7 : index}, %arg3: i32 {regionfuzz.value = 2 : i32}) {
    %idx4 = index.constant 4
    %c6 = arith.constant 6 : index
    affine.store %arg3, %arg0[%arg1, %arg2] : memref<10x10xi32>
    %0 = memref.load %arg0[%idx4, %c6] : memref<10x10xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2095148173
// id: "e3085ea84376"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "1"
// firstDifference.after: "`%0 = affine.load %alloc[%arg3] : memref<5xi8, 1>`"
// firstDifference.actual: "poison"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (2)>
module {
  func.func @f0(%arg0: memref<5xi8> {regionfuzz.value = dense<0> : tensor<5xi8>}, %arg1: index {regionfuzz.value = -1 : index}, %arg2: i8 {regionfuzz.value = 1 : i8}) {
    affine.for %arg3 = #map(%arg1) to #map1(%arg1) step 4 {
      affine.store %arg2, %arg0[%arg3 + 3] : memref<5xi8>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1191759504
// id: "771760d79549"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`affine.store %1, %arg2[%arg5, %arg6] : memref<4x4xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.if","affine.store"]
#set = affine_set<()[s0] : (s0 - 7 == 0)>
module {
  func.func @f0(%arg0: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg1: index {regionfuzz.value = 9 : index}, %arg2: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg3: i32 {regionfuzz.value = 6 : i32}, %arg4: index {regionfuzz.value = 6 : index}) {
    affine.store %arg1, %arg0[0] : memref<4xindex>
    affine.if #set()[%arg4] {
      affine.for %arg5 = 0 to 3 {
        affine.for %arg6 = 0 to 4 {
          affine.store %arg3, %arg2[%arg5, %arg6] : memref<4x4xi32>
        }
      }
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1570940471
// id: "c38d543f78f1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "3"
// firstDifference.after: "`%1 = affine.load %alloc[%arg3] : memref<5xi32, 1>`"
// firstDifference.actual: "poison"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.conditions: ["a divided subscript","a scaled subscript"]
module {
  func.func @f1(%arg0: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i32 {regionfuzz.value = 3 : i32}) {
    affine.store %arg2, %arg0[(%arg1 ceildiv 4) * 6] : memref<5xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3664502296
// id: "cb07f3c58ca4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 1 of 'func.func'"
// firstDifference.expected: "6"
// firstDifference.after: "`%0 = affine.load %alloc[%arg2] : memref<5xi32, 1>`"
// firstDifference.actual: "poison"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a scaled subscript"]
module {
  func.func @f2(%arg0: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}) {
    affine.for %arg2 = 0 to 3 {
      affine.store %arg1, %arg0[%arg2 * 2] : memref<8xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=848569392
// id: "7b1d60dcfaeb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.apply","affine.store"]
#map = affine_map<()[s0] -> (s0 mod 4)>
module {
  func.func @f0(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: index {regionfuzz.value = 9 : index}) {
    %0 = affine.apply #map()[%arg1]
    %c1_i32 = arith.constant 1 : i32
    affine.store %c1_i32, %arg0[symbol(%0)] : memref<4xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1454392887
// id: "ac5a7533ab54"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg6, %arg1[%arg4, %arg5] : memref<2x2xindex>`"
// firstDifference.expected: "-2 in element 3"
// firstDifference.after: "`affine.store %9, %arg0[symbol(%arg2), symbol(%arg3)] : memref<2x2xindex>`"
// firstDifference.actual: "1 in element 3"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<2x2xindex>}, %arg1: memref<2x2xindex> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<2x2xindex>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 1 : index}, %arg5: index {regionfuzz.value = 1 : index}, %arg6: index {regionfuzz.value = -2 : index}, %arg7: index {regionfuzz.value = 1 : index}) {
    affine.store %arg7, %arg0[%arg2, %arg3] : memref<2x2xindex>
    affine.store %arg6, %arg1[%arg4, %arg5] : memref<2x2xindex>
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
