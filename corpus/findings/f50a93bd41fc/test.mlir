// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-pipeline-data-transfer))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<1x1x1xi32> = dense<5>
  memref.global "private" constant @input_0 : memref<1xi32> = dense<2147483647>
  memref.global "private" constant @input : memref<2x2x1xi32> = dense<0>
  func.func @f0(%arg0: memref<2x2x1xi32>, %arg1: index, %arg2: memref<1xi32>, %arg3: memref<1x1x1xi32, 1>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    affine.for %arg4 = 2 to 5 step 2 {
      affine.dma_start %arg0[%arg1, %arg1, 0], %arg3[%c0, %c0, %c0], %arg2[%c0], %c1 : memref<2x2x1xi32>, memref<1x1x1xi32, 1>, memref<1xi32>
      affine.dma_wait %arg2[%c0], %c1 : memref<1xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2x1xi32>
    %0 = memref.get_global @input : memref<2x2x1xi32>
    memref.copy %0, %alloc : memref<2x2x1xi32> to memref<2x2x1xi32>
    %c0 = arith.constant 0 : index
    %alloc_0 = memref.alloc() : memref<1xi32>
    %1 = memref.get_global @input_0 : memref<1xi32>
    memref.copy %1, %alloc_0 : memref<1xi32> to memref<1xi32>
    %alloc_1 = memref.alloc() : memref<1x1x1xi32, 1>
    %2 = memref.get_global @input_1 : memref<1x1x1xi32>
    memref.copy %2, %alloc_1 : memref<1x1x1xi32> to memref<1x1x1xi32, 1>
    call @f0(%alloc, %c0, %alloc_0, %alloc_1) : (memref<2x2x1xi32>, index, memref<1xi32>, memref<1x1x1xi32, 1>) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<2x2x1xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc, %c2 : memref<2x2x1xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %3 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<2x2x1xi32>
          vector.print %3 : i32
        }
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<1xi32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %3 = memref.load %alloc_0[%arg0] : memref<1xi32>
      vector.print %3 : i32
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<1x1x1xi32, 1>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %alloc_1, %c1 : memref<1x1x1xi32, 1>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_1, %c2 : memref<1x1x1xi32, 1>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %3 = memref.load %alloc_1[%arg0, %arg1, %arg2] : memref<1x1x1xi32, 1>
          vector.print %3 : i32
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2147483647
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 0 of argument 3 is 5, not 0
