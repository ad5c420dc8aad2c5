// regionfuzz: version=1 subject=mlir/remove-dead-values seed=193737859
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    %c1 = arith.constant 1 : index
    %idx-9223372036854775806 = index.constant -9223372036854775806
    %idx2 = index.constant 2
    %idx5270498306774157604 = index.constant 5270498306774157604
    %0 = affine.for %arg3 = -3 to -6 step 2 iter_args(%arg4 = %arg1) -> (i32) {
      func.call @effect() : () -> ()
      %c0_i32 = arith.constant 0 : i32
      affine.yield %c0_i32 : i32
    }
    scf.for %arg3 = %idx-9223372036854775806 to %idx2 step %idx5270498306774157604 {
      memref.store %arg2, %arg0[%c1] : memref<2xi32>
    }
    return
  }
  func.func private @effect()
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
