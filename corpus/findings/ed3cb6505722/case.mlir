// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1718444658
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @f0(%arg0: memref<2x2xi8>) {
    return
  }
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i8 {regionfuzz.value = 0 : i8}) {
    affine.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xi8>
    call @f0(%arg0) : (memref<2x2xi8>) -> ()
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
