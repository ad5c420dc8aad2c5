// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=2794233684
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %c7_i8 = arith.constant 7 : i8
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0_i8 to %c7_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (tensor<2xi32>)  : i8 {
      %1 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg2) -> (tensor<2xi32>) {
        %cst = arith.constant dense<0> : tensor<1xi32>
        %inserted_slice = tensor.insert_slice %cst into %arg4[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
        %extracted_slice = tensor.extract_slice %arg2[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
        scf.yield %inserted_slice : tensor<2xi32>
      }
      scf.yield %1 : tensor<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
