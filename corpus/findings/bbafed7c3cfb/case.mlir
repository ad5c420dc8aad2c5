// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=788361560
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f2() {
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb1(%c1_i8 : i8)
  ^bb1(%0: i8):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
