// regionfuzz: version=1 subject=mlir/remove-dead-values seed=962872471
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    return %arg0 : index
  ^bb1:  // no predecessors
    return %c1 : index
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
