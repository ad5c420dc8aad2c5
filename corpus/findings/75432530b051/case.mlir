// regionfuzz: version=1 subject=mlir/affine-parallelize seed=3448696641
// RUN: regionfuzz replay --no-baseline %s
#set = affine_set<()[s0] : (s0 * -2 + 2 >= 0)>
module {
  func.func @f2(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.if #set()[%arg2] {
    } else {
      affine.for %arg3 = 0 to %arg2 {
        affine.store %arg1, %arg0[1] : memref<2xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
