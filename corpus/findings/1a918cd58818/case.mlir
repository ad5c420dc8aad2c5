// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2752269606
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8656677467947541714 = arith.constant 8656677467947541714 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.ori %c8_i32, %arg1 : i32
    %1 = scf.for %arg2 = %c-6588122883467697005 to %c8656677467947541714 step %c5270498306774157604 iter_args(%arg3 = %c12_i32) -> (i32) {
      %alloc = memref.alloc() : memref<2xi32>
      scf.yield %arg0 : i32
    }
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
