// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1572881600
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0(%arg0: i1, %arg1: i16) -> i16 {
    %0 = scf.if %arg0 -> (i16) {
      %c1_i16 = arith.constant 1 : i16
      scf.yield %c1_i16 : i16
    } else {
      scf.yield %arg1 : i16
    }
    return %0 : i16
  }
  func.func @f1(%arg0: i16) -> i16 {
    %true = arith.constant true
    %0 = call @f0(%true, %arg0) : (i1, i16) -> i16
    return %0 : i16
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
