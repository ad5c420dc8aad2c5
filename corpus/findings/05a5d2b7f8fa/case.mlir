// regionfuzz: version=1 subject=mlir/memref-expand seed=2170822449
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
