// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-decompose-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<2x2x2xi32>, %arg2: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x2x2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %in, %arg0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
  func.func @main() {
    %c8_i32 = arith.constant 8 : i32
    %cst = arith.constant dense<0> : tensor<2x2x2xi32>
    %0 = call @f0(%c8_i32, %cst, %cst) : (i32, tensor<2x2x2xi32>, tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<2x2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = tensor.dim %0, %c2 : tensor<2x2x2xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<2x2x2xi32>
          vector.print %extracted : i32
        }
      }
    }
    return
  }
}

// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
// CHECK: 8
