// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2585843468
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: i8 {regionfuzz.value = -1 : i8}, %arg1: i8 {regionfuzz.value = 1 : i8}) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7822541460560103206 = arith.constant 7822541460560103206 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c7822541460560103206 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i8) {
      %alloc = memref.alloc() : memref<i8>
      scf.yield %arg1 : i8
    }
    return %0 : i8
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
