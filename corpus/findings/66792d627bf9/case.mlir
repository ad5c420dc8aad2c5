// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1718444658
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    scf.if %false {
      %0 = memref.load %arg0[%c0] : memref<2xf32>
    } else {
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
