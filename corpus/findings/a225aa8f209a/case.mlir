// regionfuzz: version=1 subject=mlir/convert-complex-to-rocdl-library-calls seed=1552647529
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() {
    %cst = arith.constant dense<true> : vector<2xi1>
    vector.mask %cst { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
