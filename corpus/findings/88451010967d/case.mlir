// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1866567210
// RUN: regionfuzz replay --no-baseline %s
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
