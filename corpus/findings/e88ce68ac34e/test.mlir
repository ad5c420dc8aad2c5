// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2452573078
// RUN: regionfuzz replay --no-baseline %s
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

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: access out of bounds in `%0 = affine.load %arg0[symbol(%dim) * 8 - 3] : memref<6xi8, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>`
