// regionfuzz: version=1 subject=mlir/canonicalize seed=3853691717
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x?xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<2x?xf32>, %arg3: i1) -> tensor<2x1xf32> {
    %0 = scf.if %arg3 -> (tensor<2x1xf32>) {
      %transposed = linalg.transpose ins(%arg0 : tensor<2x?xf32>) outs(%arg2 : tensor<2x?xf32>) permutation = [0, 1] 
      %cast = tensor.cast %transposed : tensor<2x?xf32> to tensor<2x1xf32>
      scf.yield %cast : tensor<2x1xf32>
    } else {
      scf.yield %arg1 : tensor<2x1xf32>
    }
    return %0 : tensor<2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
