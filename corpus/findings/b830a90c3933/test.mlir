// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2503401272
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi32, strided<[2], offset: 2>> {regionfuzz.value = dense<1> : tensor<2xi32>}) -> index {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<2xi32, strided<[2], offset: 2>>
    return %dim : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// Stock tools do not pin the fault down: the case cannot be made a program that runs alone.
// The fault: call 0 is @regionfuzz_show_i64(5), not @regionfuzz_show_i64(2)
