// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3117086266
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: f32, %arg1: i8, %arg2: i1, %arg3: f32) -> (f32, i8) {
    %c8_i8 = arith.constant 8 : i8
    cf.br ^bb1(%arg0, %arg1 : f32, i8)
  ^bb1(%0: f32, %1: i8):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg2, ^bb1(%arg3, %c8_i8 : f32, i8), ^bb2
  ^bb2:  // pred: ^bb1
    return %arg3, %arg1 : f32, i8
  }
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
