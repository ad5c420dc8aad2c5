// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=884092032
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    %c1_i64 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c1_i64 to %c3_i64 step %c1_i64  : i64 {
      scf.for %arg2 = %c0 to %arg0 step %c1 {
      }
    }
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
