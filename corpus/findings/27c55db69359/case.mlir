// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=3358198014
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
