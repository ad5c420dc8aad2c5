// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3900130438
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %false = arith.constant false
    scf.if %false {
      %alloca = memref.alloca() : memref<2x2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
