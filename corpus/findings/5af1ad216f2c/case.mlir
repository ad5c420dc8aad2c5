// regionfuzz: version=1 subject=mlir/lower-affine seed=2800378626
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 8)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775808 : index}) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.max #map(%c0)[%arg0]
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
