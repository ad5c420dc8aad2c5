// regionfuzz: version=1 subject=mlir/tosa-to-arith seed=2193408358
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f2(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
