// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1379112330
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>) {
    %false = arith.constant false
    scf.if %false {
      %0 = affine.load %arg0[0] : memref<2xi8>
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
