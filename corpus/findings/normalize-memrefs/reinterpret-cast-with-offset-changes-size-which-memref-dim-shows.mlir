// regionfuzz-fault: version=1
// fault: A `reinterpret_cast` with an offset changes its size, which `memref.dim` shows.
// upstream: none
// regressions: structured/normalize-memrefs-flattens-slice-of-padded-tensor

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2503401272
// id: "b830a90c3933"
// aliases: ["d7e9f3bd0ebc"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.dim"]
module {
  func.func @f0(%arg0: memref<2xi32, strided<[2], offset: 2>> {regionfuzz.value = dense<1> : tensor<2xi32>}) -> index {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<2xi32, strided<[2], offset: 2>>
    return %dim : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=3276270333
// id: "c043891aa943"
// aliases: ["8d2048f90b05"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.dim","memref.load"]
#map = affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>
module {
  func.func @f0(%arg0: memref<8xi8, #map> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg1: memref<7xi8, strided<[1], offset: 1>> {regionfuzz.value = dense<0> : tensor<7xi8>}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<7xi8, strided<[1], offset: 1>>
    %0 = memref.load %arg0[%dim] : memref<8xi8, #map>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "83c914606f3e"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a view"]
module {
  func.func @main(%arg0: memref<2x2xi32, strided<[5, 1], offset: 6>> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> memref<*xi32> {
    %cast = memref.cast %arg0 : memref<2x2xi32, strided<[5, 1], offset: 6>> to memref<*xi32>
    return %cast : memref<*xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2452573078
// id: "e88ce68ac34e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// function: "mlir::affine::replaceAllMemRefUsesWith"
// source: "Utils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.load","memref.dim"]
#map = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
module {
  func.func @f0(%arg0: memref<6xi8, #map> {regionfuzz.value = dense<0> : tensor<6xi8>}, %arg1: memref<1xi8, strided<[1], offset: 1>> {regionfuzz.value = dense<8> : tensor<1xi8>}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg1, %c0 : memref<1xi8, strided<[1], offset: 1>>
    %0 = affine.load %arg0[symbol(%dim) * 8 - 3] : memref<6xi8, #map>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=4037108558
// id: "b18237fa1467"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.store","memref.dim"]
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.value = dense<0> : tensor<4x4xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: memref<4xi32, strided<[1], offset: 1>> {regionfuzz.value = dense<0> : tensor<4xi32>}) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg2, %c0 : memref<4xi32, strided<[1], offset: 1>>
    affine.store %arg1, %arg0[3, symbol(%dim) - 1] : memref<4x4xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
