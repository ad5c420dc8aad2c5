// regionfuzz: version=1 subject=mlir/convert-complex-to-llvm seed=2973833268
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
