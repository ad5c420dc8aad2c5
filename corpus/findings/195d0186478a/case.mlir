// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=3571731170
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
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
