// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=133245830
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16) -> index {
    %0 = arith.index_cast %arg0 : i16 to index
    %1 = arith.index_cast %0 : index to i8
    %splat = tensor.splat %1 : tensor<2xi8>
    return %0 : index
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
