// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<1xi32>, %arg3: tensor<2xi32>, %arg4: tensor<4xi32>, %arg5: tensor<1xi32>) -> tensor<4xi32> {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<0> : tensor<4xi32>
    %0:2 = scf.for unsigned %arg6 = %c0 to %c4 step %c1 iter_args(%arg7 = %arg0, %arg8 = %cst) -> (tensor<4xi32>, tensor<4xi32>) {
      %c0_0 = arith.constant 0 : index
      %c4_1 = arith.constant 4 : index
      %c1_2 = arith.constant 1 : index
      %cst_3 = arith.constant dense<0> : tensor<4xi32>
      %1:2 = scf.for unsigned %arg9 = %c0_0 to %c4_1 step %c1_2 iter_args(%arg10 = %arg7, %arg11 = %cst_3) -> (tensor<4xi32>, tensor<4xi32>) {
        %inserted_slice_9 = tensor.insert_slice %arg1 into %arg7[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
        scf.yield %arg10, %inserted_slice_9 : tensor<4xi32>, tensor<4xi32>
      }
      %extracted_slice = tensor.extract_slice %1#0[3] [1] [1] : tensor<4xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %arg5 into %1#0[3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      %extracted_slice_4 = tensor.extract_slice %1#1[3] [1] [1] : tensor<4xi32> to tensor<1xi32>
      %c0_5 = arith.constant 0 : index
      %extracted = tensor.extract %extracted_slice_4[%c0_5] : tensor<1xi32>
      %c0_6 = arith.constant 0 : index
      %inserted = tensor.insert %extracted into %arg2[%c0_6] : tensor<1xi32>
      %inserted_slice_7 = tensor.insert_slice %inserted into %arg3[1] [1] [1] : tensor<1xi32> into tensor<2xi32>
      %inserted_slice_8 = tensor.insert_slice %inserted_slice_7 into %arg4[2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      scf.yield %inserted_slice, %inserted_slice_8 : tensor<4xi32>, tensor<4xi32>
    } {target}
    return %0#1 : tensor<4xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["scf.for"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.loop.hoist_loop_invariant_subsets %0 : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %cst_1 = arith.constant dense<7> : tensor<1xi32>
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst_0, %cst, %cst_1) : (tensor<4xi32>, tensor<2xi32>, tensor<1xi32>, tensor<2xi32>, tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<4xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 7

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 3 of result 0 is 0, not 7
