// regionfuzz: version=1 subject=mlir/convert-cf-to-spirv seed=899888696
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i8, %arg1: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    cf.switch %arg1 : i8, [
      default: ^bb2(%arg0 : i8),
      0: ^bb1,
      0: ^bb2(%c1_i8 : i8)
    ]
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg0 : i8)
  ^bb2(%0: i8):  // 3 preds: ^bb0, ^bb0, ^bb1
    %1 = arith.shrui %0, %c0_i8 : i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
