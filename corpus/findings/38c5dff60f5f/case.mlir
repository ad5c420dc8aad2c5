// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1760791230
// RUN: regionfuzz replay --no-baseline %s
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
