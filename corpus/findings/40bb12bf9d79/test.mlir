// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f2(%arg0: index, %arg1: tensor<1x2xi32>, %arg2: tensor<2xi32>, %arg3: i32) -> (tensor<1x2xi32>, tensor<2xi32>) {
    %c1 = arith.constant 1 : index
    %0 = scf.index_switch %arg0 -> tensor<2xi32> 
    case 0 {
      scf.yield %arg2 : tensor<2xi32>
    }
    default {
      %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
      scf.yield %collapsed : tensor<2xi32>
    }
    %inserted = tensor.insert %arg3 into %0[%c1] : tensor<2xi32>
    return %arg1, %inserted : tensor<1x2xi32>, tensor<2xi32>
  }
  func.func @main() {
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %c3_i32 = arith.constant 3 : i32
    %0:2 = call @f2(%c5, %cst, %cst_0, %c3_i32) : (index, tensor<1x2xi32>, tensor<2xi32>, i32) -> (tensor<1x2xi32>, tensor<2xi32>)
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0#0, %c0 : tensor<1x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0#0, %c1 : tensor<1x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0#0[%arg0, %arg1] : tensor<1x2xi32>
        vector.print %extracted : i32
      }
    }
    %dim_1 = tensor.dim %0#1, %c0 : tensor<2xi32>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %extracted = tensor.extract %0#1[%arg0] : tensor<2xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 3

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: call 1 is @regionfuzz_show_i32(3), not @regionfuzz_show_i32(0)
