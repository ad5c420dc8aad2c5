// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3263040637
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: index) {
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.subi %arg0, %arg0 : index
    %1 = arith.cmpi sgt, %0, %c2 : index
    scf.if %1 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        func.call @opaque1() : () -> ()
      }
    } else {
    }
    return
  }
  func.func private @opaque1()
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
