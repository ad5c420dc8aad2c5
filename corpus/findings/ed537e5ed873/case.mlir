// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=3629915658
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>) {
    %cast = tensor.cast %arg0 : tensor<2x2x2xf32> to tensor<?x?x?xf32>
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %cast, %c1 : tensor<?x?x?xf32>
    %0 = arith.index_castui %dim : index to i8
    %from_elements = tensor.from_elements %0 : tensor<1xi8>
    return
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
