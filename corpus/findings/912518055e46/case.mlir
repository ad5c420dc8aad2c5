// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1128482879
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %0 = arith.addi %arg1, %arg0 : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
