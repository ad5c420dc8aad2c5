// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=3475325012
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
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
