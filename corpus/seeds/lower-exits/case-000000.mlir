// regionfuzz: version=1 subject=core/lower-exits seed=4208386630
module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<i8>, %arg3: memref<8x9xi8>) -> (index, i1, i8) {
    %idx0 = index.constant 0
    %c3 = arith.constant 3 : index
    %idx1 = index.constant 1
    %false = arith.constant false
    %0:3 = nest.loop(%idx0, %arg0, %false, %arg1) -> (index, i1, i8) {
    ^bb0(%arg4: index, %arg5: index, %arg6: i1, %arg7: i8):
      %1 = arith.addi %arg4, %idx1 : index
      %2 = arith.cmpi slt, %arg4, %c3 : index
      nest.if %2 {
        nest.yield
      } else {
        nest.break 2 %arg5, %arg6, %arg7 : index, i1, i8
      }
      %3 = memref.load %arg2[] : memref<i8>
      %c7 = arith.constant 7 : index
      %4 = arith.andi %arg5, %c7 : index
      %c3_0 = arith.constant 3 : index
      %5 = memref.load %arg3[%4, %c3_0] : memref<8x9xi8>
      %true = arith.constant true
      %6 = arith.addi %arg7, %5 : i8
      %7 = arith.addi %6, %3 : i8
      nest.continue 1 %1, %arg5, %true, %7 : index, index, i1, i8
    }
    return %0#0, %0#1, %0#2 : index, i1, i8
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
