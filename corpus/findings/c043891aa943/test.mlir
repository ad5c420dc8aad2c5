// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=3276270333
// RUN: regionfuzz replay --no-baseline %s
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

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: access out of bounds in `%0 = memref.load %arg0[%dim] : memref<8xi8, affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>>`
