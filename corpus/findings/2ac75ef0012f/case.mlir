// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=994206986
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x2x2x2xf32>) {
    %0 = arith.cmpf ugt, %arg0, %arg0 : tensor<2x2x2x2xf32>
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
