// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=4067821984
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i32) -> (i8, index) {
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = arith.index_cast %0 : index to i8
    return %1, %0 : i8, index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
