// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3882707017
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2, 5)>
module {
  func.func @f0(%arg0: memref<5xi32> {regionfuzz.value = dense<0> : tensor<5xi32>}) {
    affine.for %arg1 = 0 to 5 step 2 {
      affine.for %arg2 = #map(%arg1) to min #map1(%arg1) {
        %0 = affine.load %arg0[%arg2] : memref<5xi32>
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
