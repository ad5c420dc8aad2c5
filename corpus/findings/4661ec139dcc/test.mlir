// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: f32, %arg1: tensor<2xf32>, %arg2: tensor<f32>, %arg3: f32) -> tensor<2xf32> {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.atanh %cst : f32
    %from_elements = tensor.from_elements %arg0, %arg0, %0, %0 : tensor<4xf32>
    %extracted_slice = tensor.extract_slice %from_elements[2] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<2xf32>, tensor<f32>) outs(%extracted_slice : tensor<2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %2 = math.asinh %arg3 : f32
      %3 = arith.mulf %out, %2 : f32
      linalg.yield %3 : f32
    } -> tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %cst_1 = arith.constant dense<-2.500000e-01> : tensor<f32>
    %cst_2 = arith.constant 1.000000e+30 : f32
    %0 = call @f0(%cst, %cst_0, %cst_1, %cst_2) : (f32, tensor<2xf32>, tensor<f32>, f32) -> tensor<2xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xf32>
      vector.print %extracted : f32
    }
    return
  }
}

// CHECK: {{-?[^-n].*}}
// CHECK: {{-?[^-n].*}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 0 of result 0 is inf, not about 6.977033e-39
