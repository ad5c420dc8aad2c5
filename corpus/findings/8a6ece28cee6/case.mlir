// regionfuzz: version=1 subject=mlir/remove-dead-values seed=243410731
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f4(%arg0: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg1 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %alloc = memref.alloc() : memref<2x2xi32>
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
