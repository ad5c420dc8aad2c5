// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x3x1xi32> = dense<0>
  func.func @f0(%arg0: memref<2x3x1xi32>, %arg1: vector<2x1xi32>) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<2x3x1xi32> into memref<2x3xi32>
    vector.store %arg1, %collapse_shape[%c0, %idx1] : memref<2x3xi32>, vector<2x1xi32>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x3x1xi32>
    %0 = memref.get_global @input : memref<2x3x1xi32>
    memref.copy %0, %alloc : memref<2x3x1xi32> to memref<2x3x1xi32>
    %c-477526659_i32 = arith.constant -477526659 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = vector.from_elements %c-477526659_i32, %c1_i32 : vector<2x1xi32>
    call @f0(%alloc, %1) : (memref<2x3x1xi32>, vector<2x1xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x3x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x3x1xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %alloc, %c2 : memref<2x3x1xi32>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %2 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<2x3x1xi32>
          vector.print %2 : i32
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: -477526659
// CHECK: 0
// CHECK: 0
// CHECK: 1
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of argument 0 is 1, not 0
