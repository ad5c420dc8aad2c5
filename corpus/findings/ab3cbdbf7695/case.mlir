// regionfuzz: version=1 subject=mlir/canonicalize seed=1810697003
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: memref<6xindex> {regionfuzz.value = dense<[129, -2, -9223372036854775802, -9223372036854775807, 5, 952242199891863408]> : tensor<6xindex>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = 4294967297 : index}) attributes {regionfuzz.environment = 5 : i64} {
    %0 = arith.index_cast %arg2 : index to i32
    %1 = arith.index_cast %0 : i32 to index
    affine.store %1, %arg0[%arg1] : memref<6xindex>
    return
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
