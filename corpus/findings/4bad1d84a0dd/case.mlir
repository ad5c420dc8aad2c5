// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4022738258
// RUN: regionfuzz replay --no-baseline %s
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
