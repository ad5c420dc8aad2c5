// regionfuzz: version=1 subject=mlir/canonicalize seed=2347930492
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) -> index {
    %idx0 = index.constant 0
    %0:2 = affine.delinearize_index %arg0 into (%idx0) : index, index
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
