// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  func.func @f0(%arg0: tensor<2x2xf32>, %arg1: memref<2x2xf32>, %arg2: i32, %arg3: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0_i32 to %arg3 step %c1_i32 iter_args(%arg5 = %arg2) -> (i32)  : i32 {
      %1 = arith.floordivsi %arg3, %arg3 : i32
      bufferization.materialize_in_destination %arg0 in restrict writable %arg1 : (tensor<2x2xf32>, memref<2x2xf32>) -> ()
      %2 = arith.addi %arg5, %1 : i32
      scf.yield %2 : i32
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
    %alloc = memref.alloc() : memref<2x2xf32>
    %0 = memref.get_global @input : memref<2x2xf32>
    memref.copy %0, %alloc : memref<2x2xf32> to memref<2x2xf32>
    %c7_i32 = arith.constant 7 : i32
    %c0_i32 = arith.constant 0 : i32
    call @f0(%cst, %alloc, %c7_i32, %c0_i32) : (tensor<2x2xf32>, memref<2x2xf32>, i32, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xf32>
        vector.print %1 : f32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: division by zero in `%1 = arith.floordivsi %arg3, %arg3 : i32`
