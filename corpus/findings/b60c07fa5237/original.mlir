// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=2074754399
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = 5 : i64}, %arg1: i64 {regionfuzz.value = 7918701408191331889 : i64}, %arg2: i64 {regionfuzz.value = 2 : i64}, %arg3: index {regionfuzz.value = 4 : index}) -> i64 {
    %c65535_i64 = arith.constant 65535 : i64
    %c1_i64 = arith.constant 1 : i64
    %c68719476736_i64 = arith.constant 68719476736 : i64
    %c256_i64 = arith.constant 256 : i64
    %c1152921504606846975_i64 = arith.constant 1152921504606846975 : i64
    %c4_i64 = arith.constant 4 : i64
    %c2_i64 = arith.constant 2 : i64
    %c3_i64 = arith.constant 3 : i64
    %c-3642840268272472485_i64 = arith.constant -3642840268272472485 : i64
    %c0_i64 = arith.constant 0 : i64
    %c-2_i64 = arith.constant -2 : i64
    %c8913778313974714253_i64 = arith.constant 8913778313974714253 : i64
    %0 = arith.minsi %arg0, %c65535_i64 : i64
    %1 = arith.maxsi %0, %c1_i64 : i64
    %2 = arith.andi %arg0, %c65535_i64 : i64
    %3 = arith.addi %2, %2 : i64
    %4 = arith.muli %3, %c68719476736_i64 : i64
    %5 = arith.muli %4, %arg1 : i64
    %6 = arith.cmpi ule, %1, %c256_i64 : i64
    cf.cond_br %6, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %7 = arith.muli %arg1, %5 : i64
    return %2 : i64
  ^bb2:  // pred: ^bb0
    %8 = arith.remsi %arg2, %c4_i64 : i64
    %9 = arith.cmpi eq, %8, %c2_i64 : i64
    %10 = scf.if %9 -> (i64) {
      %19 = arith.maxsi %8, %c3_i64 : i64
      scf.yield %19 : i64
    } else {
      scf.yield %c-3642840268272472485_i64 : i64
    }
    %11 = arith.muli %10, %c0_i64 : i64
    %12 = arith.cmpi ule, %11, %c0_i64 : i64
    cf.cond_br %12, ^bb3(%c3_i64 : i64), ^bb4
  ^bb3(%13: i64):  // pred: ^bb2
    %14 = arith.subi %13, %c-2_i64 : i64
    %idx-4433267956883099873 = index.constant -4433267956883099873
    %15 = arith.muli %arg3, %idx-4433267956883099873 : index
    %16 = arith.subi %13, %14 : i64
    cf.br ^bb5(%14 : i64)
  ^bb4:  // pred: ^bb2
    %17 = arith.muli %11, %c8913778313974714253_i64 : i64
    cf.br ^bb5(%17 : i64)
  ^bb5(%18: i64):  // 2 preds: ^bb3, ^bb4
    return %18 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
