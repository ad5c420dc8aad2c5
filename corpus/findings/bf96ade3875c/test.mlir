// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: tensor<?xi32>, %arg3: tensor<?xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.for %arg4 = %c0 to %arg1 step %c1 {
      %0 = arith.addi %arg3, %arg2 : tensor<?xi32>
      %extracted = tensor.extract %0[%c0] : tensor<?xi32>
      memref.store %extracted, %arg0[%c0] : memref<2xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c-2 = arith.constant -2 : index
    %cst = arith.constant dense<0> : tensor<16xi32>
    %cast = tensor.cast %cst : tensor<16xi32> to tensor<?xi32>
    %cst_0 = arith.constant dense<0> : tensor<5xi32>
    %cast_1 = tensor.cast %cst_0 : tensor<5xi32> to tensor<?xi32>
    call @f0(%alloc, %c-2, %cast, %cast_1) : (memref<2xi32>, index, tensor<?xi32>, tensor<?xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: shapes differ in `%0 = arith.addi %arg3, %arg2 : tensor<?xi32>`
