// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{lower-tensors target-rank=0})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x3x3x3xbf16>, %arg1: vector<2x1x3xbf16>) -> tensor<1x3x3x3xbf16> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c1, %c0, %c0] {in_bounds = [false, true, true]} : vector<2x1x3xbf16>, tensor<1x3x3x3xbf16>
    return %0 : tensor<1x3x3x3xbf16>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00]], [[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01]], [[1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01]]]]> : tensor<1x3x3x3xbf16>
    %cst_0 = arith.constant 1.000000e+00 : bf16
    %cst_1 = arith.constant 2.000000e+00 : bf16
    %cst_2 = arith.constant 3.000000e+00 : bf16
    %cst_3 = arith.constant 4.000000e+00 : bf16
    %cst_4 = arith.constant 5.000000e+00 : bf16
    %cst_5 = arith.constant 6.000000e+00 : bf16
    %0 = vector.from_elements %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5 : vector<2x1x3xbf16>
    %1 = call @f0(%cst, %0) : (tensor<1x3x3x3xbf16>, vector<2x1x3xbf16>) -> tensor<1x3x3x3xbf16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %1, %c0 : tensor<1x3x3x3xbf16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_6 = tensor.dim %1, %c1 : tensor<1x3x3x3xbf16>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = tensor.dim %1, %c2 : tensor<1x3x3x3xbf16>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_8 = tensor.dim %1, %c3 : tensor<1x3x3x3xbf16>
          scf.for %arg3 = %c0 to %dim_8 step %c1 {
            %extracted = tensor.extract %1[%arg0, %arg1, %arg2, %arg3] : tensor<1x3x3x3xbf16>
            %2 = arith.extf %extracted : bf16 to f64
            vector.print %2 : f64
          }
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16
// CHECK: 17
// CHECK: 18
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 22
// CHECK: 23
// CHECK: 24
// CHECK: 25
// CHECK: 26
// CHECK: 27

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 18 of result 0 is poison, not 4; the poison comes from the 'memref.alloca' made from `%0 = vector.transfer_write %arg1, %arg0[%c0, %c1, %c0, %c0] {in_bounds = [false, true, true]} : vector<2x1x3xbf16>, tensor<1x3x3x3xbf16>`
