// regionfuzz: version=1 subject=core/lower-exits seed=3782962452
module {
  func.func @f0(%arg0: i64, %arg1: i64, %arg2: i1, %arg3: i1) -> i1 {
    %c0_i64 = arith.constant 0 : i64
    %c4_i64 = arith.constant 4 : i64
    %c1_i64 = arith.constant 1 : i64
    %c65536_i64 = arith.constant 65536 : i64
    %c7_i64 = arith.constant 7 : i64
    %c-3_i64 = arith.constant -3 : i64
    %c-1_i64 = arith.constant -1 : i64
    %0 = arith.minui %arg0, %arg1 : i64
    %1 = nest.loop(%c0_i64, %0) -> i64 {
    ^bb0(%arg4: i64, %arg5: i64):
      %5 = arith.addi %arg4, %c1_i64 : i64
      nest.if %arg2 {
        nest.if %arg2 {
          nest.break 3 %arg5 : i64
        }
        nest.break 2 %0 : i64
      }
      nest.break 1 %c65536_i64 : i64
    }
    %2 = arith.andi %0, %c7_i64 : i64
    %3 = arith.addi %2, %c-3_i64 : i64
    %4 = nest.loop(%c0_i64, %arg2) -> i1 {
    ^bb0(%arg4: i64, %arg5: i1):
      %5 = arith.addi %arg4, %c1_i64 : i64
      %6 = arith.cmpi slt, %arg4, %3 : i64
      nest.if %6 {
        nest.yield
      } else {
        nest.break 2 %arg5 : i1
      }
      %7 = arith.subi %1, %c-1_i64 : i64
      nest.if %arg3 {
        nest.continue 2 %5, %arg5 : i64, i1
      }
      %8 = arith.trunci %7 : i64 to i1
      %9 = arith.addi %arg3, %8 : i1
      nest.continue 1 %5, %9 : i64, i1
    }
    return %4 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-lower-exits)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
