// regionfuzz: version=1 subject=mlir/optimize-allocation-liveness seed=1094496917
module {
  func.func @f0(%arg0: memref<index>, %arg1: i1) {
    %alloc = memref.alloc() : memref<index>
    memref.dealloc %alloc : memref<index>
    %0 = scf.if %arg1 -> (memref<index>) {
      scf.yield %arg0 : memref<index>
    } else {
      scf.yield %alloc : memref<index>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    memref.dealloc %0 : memref<index>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(optimize-allocation-liveness))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
