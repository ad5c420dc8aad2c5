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

// Stock tools do not pin the fault down: no stock tool checks this.
// The fault: argument 0 of block 0 in `affine.for %arg0 = 0 to 2 {...}` is no copy of another value, but was given a list
