// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=797436052
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f1(%arg0: i32) {
    %cst = arith.constant 1.000000e+00 : f64
    cf.br ^bb1(%cst : f64)
  ^bb1(%0: f64):  // pred: ^bb0
    call @f1(%arg0) : (i32) -> ()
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
