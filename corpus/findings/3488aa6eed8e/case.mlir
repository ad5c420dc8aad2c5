// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4078583509
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: i32 {regionfuzz.value = 0 : i32}) {
    %alloc = memref.alloc() : memref<4x4xi32>
    affine.for %arg2 = 0 to 2 {
      affine.store %arg1, %alloc[%arg0, %arg2] : memref<4x4xi32>
    }
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloc[%arg2, %arg3] : memref<4x4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
