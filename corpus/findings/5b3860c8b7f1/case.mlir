// regionfuzz: version=1 subject=mlir/convert-index-to-llvm seed=1365816579
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  func.func @f0() -> index {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %c-1 = arith.constant -1 : index
    %0 = affine.min #map(%idx-9223372036854775808)[%c-1]
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-index-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
