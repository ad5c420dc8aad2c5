// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8x10xindex> = dense<0>
  func.func @f0(%arg0: memref<8x10xindex>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.parallel (%arg3, %arg4) = (%c0, %c1) to (%c5, %arg2) step (%c1, %c4) {
      memref.store %arg1, %arg0[%arg3, %arg4] : memref<8x10xindex>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8x10xindex>
    %0 = memref.get_global @input : memref<8x10xindex>
    memref.copy %0, %alloc : memref<8x10xindex> to memref<8x10xindex>
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    call @f0(%alloc, %c2, %c8) : (memref<8x10xindex>, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8x10xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<8x10xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<8x10xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
