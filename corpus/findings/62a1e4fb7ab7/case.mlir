// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=775701246
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967295 : index}) -> index attributes {regionfuzz.environment = 5 : i64} {
    %alloc = memref.alloc() : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.extsi %0 : i8 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
