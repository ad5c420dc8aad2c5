// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2752021410
#map = affine_map<(d0) -> (3, d0 + 3)>
module {
  func.func @f0(%arg0: memref<8xi64>, %arg1: memref<8xi64>, %arg2: i64, %arg3: memref<8xi64>, %arg4: memref<4xi64>, %arg5: i1, %arg6: memref<10x10xi64>, %arg7: i64, %arg8: index) -> i64 {
    %c-3_i64 = arith.constant -3 : i64
    %0 = affine.for %arg9 = 0 to 8 iter_args(%arg10 = %arg2) -> (i64) {
      %8 = affine.load %arg0[%arg9] : memref<8xi64>
      %9 = arith.addi %arg10, %8 : i64
      affine.yield %9 : i64
    }
    %1 = affine.for %arg9 = 0 to 8 iter_args(%arg10 = %arg2) -> (i64) {
      %8 = arith.addi %arg10, %0 : i64
      affine.yield %8 : i64
    }
    %2 = affine.for %arg9 = 0 to 8 iter_args(%arg10 = %0) -> (i64) {
      %8 = affine.load %arg0[4] : memref<8xi64>
      %9 = arith.muli %8, %arg10 : i64
      %10 = affine.load %arg4[0] : memref<4xi64>
      %11 = arith.addi %10, %9 : i64
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      scf.for %arg11 = %c0 to %c0_0 step %c1 {
        affine.store %11, %arg4[0] : memref<4xi64>
      }
      affine.yield %arg10 : i64
    }
    %c-3 = arith.constant -3 : index
    %3 = index.divs %arg8, %c-3
    %4 = arith.xori %2, %1 : i64
    %5 = arith.select %arg5, %4, %c-3_i64 : i64
    %6 = affine.load %arg6[%arg8 + 3, %arg8 + 1] : memref<10x10xi64>
    affine.for %arg9 = -3 to 5 step 2 {
      affine.for %arg10 = 1 to min #map(%arg9) {
        %8 = affine.load %arg6[%arg9 + 3, %arg10 + 1] : memref<10x10xi64>
        %9 = arith.addi %8, %arg7 : i64
        %10 = affine.load %arg6[%arg9 + 3, %arg10 + 1] : memref<10x10xi64>
        %11 = arith.addi %10, %9 : i64
      }
    }
    %7 = arith.xori %5, %6 : i64
    return %7 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
