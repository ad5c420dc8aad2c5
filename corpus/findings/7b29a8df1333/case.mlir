// regionfuzz: version=1 subject=mlir/slice-walk seed=1560281642
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 2 {
    }
    return {regionfuzz.skip}
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-slice-walk{stock=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
