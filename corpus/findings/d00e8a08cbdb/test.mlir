// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x2xf64>) -> tensor<2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %1 = math.ceil %in : f64
      linalg.yield %1 : f64
    } -> tensor<2x2xf64>
    return %0 : tensor<2x2xf64>
  }
  func.func @main() {
    %cst = arith.constant dense<[[4.500000e+00, 0x7FF0000000000000], [0x4170000010000000, 0x7FF8000000000000]]> : tensor<2x2xf64>
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>
    %0 = call @f0(%cst, %cst_0) : (tensor<2x2xf64>, tensor<2x2xf64>) -> tensor<2x2xf64>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<2x2xf64>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<2x2xf64>
        vector.print %extracted : f64
      }
    }
    return
  }
}

// CHECK: 5
// CHECK: inf
// CHECK: 1.67772e+07
// CHECK: {{-?nan}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: if that saturates, element 1 of result 0 is 9223372036854775808, not inf
