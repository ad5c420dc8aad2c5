module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8, %arg4: i32) {
    %c0 = arith.constant 0 : index
    %idx5 = index.constant 5
    %c1 = arith.constant 1 : index
    %0:2 = scf.for %arg5 = %c0 to %idx5 step %c1 iter_args(%arg6 = %arg0, %arg7 = %c1) -> (i8, index) {
      scf.yield %arg3, %arg2 : i8, index
    }
    cf.switch %arg4 : i32, [
      default: ^bb1(%0#1 : index),
      0: ^bb1(%arg1 : index),
      0: ^bb1(%arg1 : index)
    ]
  ^bb1(%1: index):  // 3 preds: ^bb0, ^bb0, ^bb0
    return
  }
}
