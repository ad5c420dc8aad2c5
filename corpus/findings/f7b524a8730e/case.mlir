// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=2871739033
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
