// regionfuzz: version=1 subject=pipeline seed=0
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @g(%arg0: i32) {
    return
  }
  func.func @f() {
    %c0_i32 = arith.constant 0 : i32
    call @g(%c0_i32) : (i32) -> ()
    return
  }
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
