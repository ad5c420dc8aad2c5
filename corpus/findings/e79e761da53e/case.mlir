// regionfuzz: version=1 subject=mlir/canonicalize seed=27902517
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<?x2x?xf32>, %arg1: tensor<?x2x1xf32>) -> tensor<?x2x1xf32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = scf.for %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %arg1) -> (tensor<?x2x1xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[%arg2, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<?x2x?xf32> to tensor<1x2xf32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg3[%arg2, 0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2xf32> into tensor<?x2x1xf32>
      scf.yield %inserted_slice : tensor<?x2x1xf32>
    }
    return %0 : tensor<?x2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-iterations=1 max-num-rewrites=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
