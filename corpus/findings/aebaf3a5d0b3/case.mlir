// regionfuzz: version=1 subject=mlir/affine-scalrep seed=2945716186
// RUN: regionfuzz replay --no-baseline %s
#set = affine_set<(d0)[s0] : (-((s0 * 6) ceildiv 4) + 1 >= 0, -(d0 + s0) + 8 >= 0)>
#set1 = affine_set<(d0) : (d0 * 2 - 6 == 0)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 7 : i32}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: index {regionfuzz.value = 3 : index}) {
    affine.if #set(%arg3)[%arg3] {
    } else {
      affine.if #set1(%arg3) {
        affine.store %arg1, %arg0[%arg2 + 1] : memref<2xi32>
        %0 = affine.load %arg0[1] : memref<2xi32>
        affine.store %0, %arg0[%arg2 + 1] : memref<2xi32>
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
