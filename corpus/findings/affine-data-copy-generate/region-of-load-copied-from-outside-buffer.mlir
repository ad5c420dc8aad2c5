// regionfuzz-fault: version=1
// fault: The region of a load is copied from outside its buffer.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1511867814
// id: "2413b6914866"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1, (%arg1 floordiv 8) * 4] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%5 = affine.load %arg0[symbol(%arg1), %arg2] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.load"]
// signature.conditions: ["a divided subscript","a scaled subscript"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}) {
    %0 = affine.load %arg0[%arg1, (%arg1 floordiv 8) * 4] : memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1760791230
// id: "38c5dff60f5f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2, %arg5 + 2] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%6 = affine.load %arg0[symbol(%arg2), %arg5] : memref<2x2xi32>`"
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
#map1 = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f1(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 4 : index}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: index {regionfuzz.value = -2 : index}, %arg4: i32 {regionfuzz.value = 4 : i32}) {
    affine.for %arg5 = #map(%arg1) to #map1(%arg1)[%arg3] {
      %0 = affine.load %arg0[%arg2, %arg5 + 2] : memref<2x2xi32>
      affine.store %arg4, %arg0[%arg2, %arg5] : memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3882707017
// id: "f4bff6db5437"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg2] : memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.dma_start %arg0[symbol(%arg1)], %alloc[%c0], %alloc_1[%c0], %c2 : memref<2xi32>, memref<2xi32, 1>, memref<1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","option generate-dma"]
// signature.conditions: ["an empty loop","one value in two places"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 5 : index}) {
    affine.for %arg2 = #map(%arg1) to min #map1(%arg1) {
      %0 = affine.load %arg0[%arg2] : memref<2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2737041843
// id: "4567c74c0ed0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg1[%arg0, 1] : memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = affine.load %arg1[symbol(%arg0), 1] : memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: index {regionfuzz.value = -1 : index}) {
    affine.for %arg3 = 0 to %arg2 step 2 {
      %0 = affine.load %arg1[%arg0, 1] : memref<2x2xi8>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4022738258
// id: "4bad1d84a0dd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma skip-non-unit-stride-loops}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %alloca[%arg3, %arg0] : memref<?x2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.dma_start %alloc[%c0, %c0], %alloca[%arg2, symbol(%arg0)], %alloc_2[%c0], %c2, %c2_0, %c1 : memref<2x1xi16, 1>, memref<?x2xi16>, memref<1xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.store","memref.alloca","option generate-dma","option skip-non-unit-stride-loops"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: i16 {regionfuzz.value = 1 : i16}) {
    %c5 = arith.constant 5 : index
    %alloca = memref.alloca(%c5) : memref<?x2xi16>
    affine.for %arg2 = 0 to 5 step 2 {
      affine.for %arg3 = #map(%arg2) to min #map1(%arg2) {
        affine.store %arg1, %alloca[%arg3, %arg0] : memref<?x2xi16>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3577283425
// id: "39370f7404e3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg3, %arg2] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = affine.load %arg0[%arg3, symbol(%arg2)] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["an empty loop","one value in two places"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 2 : index}) {
    affine.for %arg3 = #map(%arg1) to #map(%arg1) {
      %0 = affine.load %arg0[%arg3, %arg2] : memref<2x2xi32>
      %1 = affine.load %arg0[%arg3 + 3, %arg2] : memref<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3017126642
// id: "db755a72f769"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "7"
// firstDifference.after: "`%2 = affine.load %alloc_4[%arg3 - 3, %arg4 - 1] : memref<4x7xi32, 1>`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.load","affine.parallel","affine.store"]
module {
  func.func @f0(%arg0: memref<8x8xi32> {regionfuzz.value = dense<0> : tensor<8x8xi32>}, %arg1: memref<8xi32> {regionfuzz.value = dense<0> : tensor<8xi32>}, %arg2: i32 {regionfuzz.value = 7 : i32}) {
    %0 = affine.load %arg1[0] : memref<8xi32>
    affine.parallel (%arg3, %arg4) = (3, 1) to (7, 9) step (1, 2) {
      affine.store %arg2, %arg0[%arg3, %arg4] : memref<8x8xi32>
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1293938316
// id: "ba23fc93268b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[symbol(%arg1), symbol(%arg1) mod 7] : memref<?x2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%5 = affine.load %arg0[symbol(%arg1), %arg2] : memref<?x2xi16>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.load"]
// signature.conditions: ["a divided subscript"]
module {
  func.func @f0(%arg0: memref<?x2xi16> {regionfuzz.value = dense<0> : tensor<8x2xi16>}, %arg1: index {regionfuzz.value = 0 : index}) -> i16 {
    %0 = affine.load %arg0[symbol(%arg1), symbol(%arg1) mod 7] : memref<?x2xi16>
    return %0 : i16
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3864188306
// id: "c3eb9b1e4ab2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[0, (%arg1 ceildiv 2) * 2] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%4 = affine.load %arg0[0, %arg2] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.load"]
// signature.conditions: ["a divided subscript","a negative number","a scaled subscript"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = -1 : index}) -> i32 {
    %0 = affine.load %arg0[0, (%arg1 ceildiv 2) * 2] : memref<2x2xi32>
    return %0 : i32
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2328407636
// id: "e17bde7200d7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg1[%c-1, %arg2] : memref<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg1[-1, %arg2] : memref<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load","scf.if"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) {
    %c-1 = arith.constant -1 : index
    affine.for %arg2 = 0 to 4 {
      scf.if %arg0 {
        %0 = affine.load %arg1[%c-1, %arg2] : memref<2x2xi32>
      } else {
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3785378332
// id: "6883837cf963"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::createCanonicalizedAffineForOp"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[%c2] : memref<2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %0, %arg0[2] : memref<2xi16>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.store","scf.if"]
module {
  func.func @f1(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: i16 {regionfuzz.value = 0 : i16}, %arg2: i1 {regionfuzz.value = false}) {
    %c2 = arith.constant 2 : index
    affine.for %arg3 = 0 to 2 {
      scf.if %arg2 {
        affine.store %arg1, %arg0[%c2] : memref<2xi16>
      } else {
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
