// regionfuzz: version=1 subject=mlir/convert-complex-to-libm seed=1873333494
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
      pipeline: "builtin.module(convert-complex-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
