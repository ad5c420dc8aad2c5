// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=1924394245
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f5(%arg0: i1, %arg1: i1) {
    %0 = arith.subi %arg0, %arg1 : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
