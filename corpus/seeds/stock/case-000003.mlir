// regionfuzz: version=1 subject=mlir/inline seed=1742765734
module {
  func.func @f0() {
    return
  }
  func.func private @f1(%arg0: i32, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i16 = arith.constant 1 : i16
    %c3_i16 = arith.constant 3 : i16
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = scf.if %0 -> (i32) {
      %2 = func.call @f2(%c0_i32, %arg1) : (i32, i32) -> i32
      %3 = arith.addi %arg0, %c-1_i32 : i32
      %4 = func.call @f1(%3, %3) : (i32, i32) -> i32
      %5 = arith.addi %4, %2 : i32
      scf.yield %5 : i32
    } else {
      %2 = func.call @f4(%c1_i16, %c3_i16) : (i16, i16) -> i16
      %3 = arith.extsi %2 : i16 to i32
      scf.yield %3 : i32
    }
    return %1 : i32
  }
  func.func private @f2(%arg0: i32, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = call @f3(%arg0, %arg0) : (i32, i32) -> i32
    %2 = arith.addi %arg0, %c-1_i32 : i32
    %3 = call @f2(%2, %c0_i32) : (i32, i32) -> i32
    cf.br ^bb3(%1, %3 : i32, i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1, %arg1 : i32, i32)
  ^bb3(%4: i32, %5: i32):  // 2 preds: ^bb1, ^bb2
    %6 = arith.subi %5, %4 : i32
    return %6 : i32
  }
  func.func private @f3(%arg0: i32, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c256_i32 = arith.constant 256 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c48 = arith.constant 48 : index
    %0 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %1 = scf.if %0 -> (i32) {
      %2 = arith.addi %arg0, %c-1_i32 : i32
      %3 = func.call @f3(%2, %c256_i32) : (i32, i32) -> i32
      scf.yield %c-2147483648_i32 : i32
    } else {
      %2 = arith.index_cast %arg1 : i32 to index
      %3 = arith.remui %2, %c48 : index
      %4:3 = affine.delinearize_index %3 into (4, 4, 3) : index, index, index
      %5 = affine.linearize_index [%4#0, %4#1, %4#2] by (4, 4, 3) : index
      %6:3 = affine.delinearize_index %5 into (4, 4) : index, index, index
      %7 = arith.index_castui %6#2 : index to i32
      %8 = arith.index_cast %6#1 : index to i32
      %9 = arith.addi %7, %8 : i32
      scf.yield %9 : i32
    }
    return %1 : i32
  }
  func.func private @f4(%arg0: i16, %arg1: i16) -> i16 {
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %0 = arith.cmpi sgt, %arg0, %c0_i16 : i16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.addi %arg0, %c-1_i16 : i16
    %2 = call @f4(%1, %1) : (i16, i16) -> i16
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return %arg1 : i16
  }
  func.func @f5(%arg0: i32) -> (i32, i32) {
    %c32768_i32 = arith.constant 32768 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.subi %c32768_i32, %arg0 : i32
    call @f0() : () -> ()
    %1 = call @f1(%c2_i32, %c0_i32) : (i32, i32) -> i32
    return %0, %1 : i32, i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline{default-pipeline=''})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
