// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2x2xi32> = dense<0>
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f1(%arg0: memref<2x2xi32>, %arg1: memref<2x2xi32>, %arg2: i32) {
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 2 {
        linalg.transpose ins(%arg0 : memref<2x2xi32>) outs(%arg1 : memref<2x2xi32>) permutation = [1, 0] 
        linalg.transpose ins(%arg1 : memref<2x2xi32>) outs(%arg0 : memref<2x2xi32>) permutation = [0, 1] 
        affine.store %arg2, %arg0[%arg3, %arg4] : memref<2x2xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %alloc_0 = memref.alloc() : memref<2x2xi32>
    %1 = memref.get_global @input_0 : memref<2x2xi32>
    memref.copy %1, %alloc_0 : memref<2x2xi32> to memref<2x2xi32>
    %c6_i32 = arith.constant 6 : i32
    call @f1(%alloc, %alloc_0, %c6_i32) : (memref<2x2xi32>, memref<2x2xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
        vector.print %2 : i32
      }
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<2x2xi32>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %dim_2 = memref.dim %alloc_0, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %2 = memref.load %alloc_0[%arg0, %arg1] : memref<2x2xi32>
        vector.print %2 : i32
      }
    }
    return
  }
}

// CHECK: 6
// CHECK: 6
// CHECK: 0
// CHECK: 6
// CHECK: 6
// CHECK: 6
// CHECK: 0
// CHECK: 0
