// regionfuzz: version=1 subject=core/move-dependencies seed=608099829
module {
  func.func @f0(%arg0: memref<6x6xi64>, %arg1: index, %arg2: i32) -> (i64, i64) {
    %c6 = arith.constant 6 : index
    %0 = arith.remui %arg1, %c6 {regionfuzz.insertion_point} : index
    %1 = memref.load %arg0[%0, %0] {regionfuzz.op} : memref<6x6xi64>
    %c8_i64 = arith.constant 8 : i64
    %2 = arith.cmpi slt, %1, %c8_i64 : i64
    %3 = scf.if %2 -> (i64) {
      %6 = nest.graph -> i64 {
        %7 = arith.addi %7, %arg2 : i32
        nest.yield %1 : i64
      }
      scf.yield %6 : i64
    } else {
      scf.yield %1 : i64
    }
    %alloc = memref.alloc() : memref<5xi64>
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %c5 step %c1 {
      memref.store %3, %alloc[%arg3] : memref<5xi64>
    }
    %c5_0 = arith.constant 5 : index
    %4 = arith.remui %0, %c5_0 : index
    %5 = memref.load %alloc[%4] : memref<5xi64>
    return %5, %5 : i64, i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-move-dependencies)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
