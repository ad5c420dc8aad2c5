// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=4294244032
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: memref<i32> {regionfuzz.value = dense<0> : tensor<i32>}) {
    %alloc = memref.alloc() : memref<i32>
    %0 = scf.if %arg0 -> (memref<i32>) {
      scf.yield %arg1 : memref<i32>
    } else {
      scf.yield %alloc : memref<i32>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<i32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
