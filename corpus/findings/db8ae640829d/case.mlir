// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=1420548717
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi8>) -> i16 {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<2xi8>
    %0 = arith.index_cast %dim : index to i16
    return %0 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
