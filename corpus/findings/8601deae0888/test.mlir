// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg1 : tensor<4xi32>) outs(%arg1 : tensor<4xi32>) {
    ^bb0(%in: i32, %out: i32):
      %2 = linalg.index 0 : index
      %3 = arith.index_cast %2 : index to i32
      linalg.yield %3 : i32
    } -> tensor<4xi32>
    %1 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<4xi32>) {
      %extracted_slice = tensor.extract_slice %0[%arg2] [2] [1] : tensor<4xi32> to tensor<2xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2] [2] [1] : tensor<2xi32> into tensor<4xi32>
      }
    }
    return %1 : tensor<4xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xi32>
    %0 = call @f0(%cst, %cst) : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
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
// CHECK: {{.+}}
// CHECK: 2
// CHECK: 0
