// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4198786721
// RUN: regionfuzz replay --no-baseline %s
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
