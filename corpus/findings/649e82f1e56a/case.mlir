// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=79342546
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}, %arg1: memref<2x2xi16, strided<[?, 1]>> {regionfuzz.layout = strided<[4, 1]>, regionfuzz.value = dense<0> : tensor<2x2xi16>}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %collapse_shape = memref.collapse_shape %arg1 [[0, 1]] : memref<2x2xi16, strided<[?, 1]>> into memref<4xi16, strided<[1]>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
