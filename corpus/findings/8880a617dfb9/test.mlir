// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: vector<4xi32>, %arg2: i32) -> tensor<4xi32> {
    %0 = scf.forall (%arg3) in (4) shared_outs(%arg4 = %arg0) -> (tensor<4xi32>) {
      %1 = vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32
      %from_elements = tensor.from_elements %1 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg4[%arg3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      }
    }
    return %0 : tensor<4xi32>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xi32>
    %c0_i32 = arith.constant 0 : i32
    %0 = vector.from_elements %c0_i32, %c0_i32, %c0_i32, %c0_i32 : vector<4xi32>
    %c9_i32 = arith.constant 9 : i32
    %1 = call @f0(%cst, %0, %c9_i32) : (tensor<4xi32>, vector<4xi32>, i32) -> tensor<4xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %1, %c0 : tensor<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %1[%arg0] : tensor<4xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 9
// CHECK: 9
// CHECK: 9
// CHECK: 9
