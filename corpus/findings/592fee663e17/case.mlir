// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @main() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c5 = arith.constant 5 : index
    %0 = index.ceildivs %c-9223372036854775808, %c5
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
