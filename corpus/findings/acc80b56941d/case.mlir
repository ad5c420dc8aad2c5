// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1872429481
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque0(i8)
  func.func @f1(%arg0: index {regionfuzz.value = 0 : index}, %arg1: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg2 = %c0 to %arg0 step %c1 {
      %cast = tensor.cast %arg1 : tensor<?xi8> to tensor<2xi8>
      %extracted = tensor.extract %cast[%c0] : tensor<2xi8>
      func.call @opaque0(%extracted) : (i8) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
