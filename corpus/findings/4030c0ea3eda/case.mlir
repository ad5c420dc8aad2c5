// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3767347453
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i1) -> i1 {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %false = arith.constant false
    %0 = scf.for %arg1 = %c1 to %c1_0 step %c1_1 iter_args(%arg2 = %false) -> (i1) {
      %1 = arith.addi %arg2, %arg0 : i1
      scf.yield %1 : i1
    }
    return %0 : i1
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
