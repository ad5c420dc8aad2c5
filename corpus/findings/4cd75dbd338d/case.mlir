// regionfuzz: version=1 subject=mlir/canonicalize seed=1762115498
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1() -> index {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0:2 = affine.delinearize_index %c1 into (%c0) : index, index
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
