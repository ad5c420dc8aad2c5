// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion{maximal=true})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<8xindex> = dense<0>
  memref.global "private" constant @input : memref<8xindex> = dense<0>
  func.func @f0(%arg0: memref<8xindex>, %arg1: memref<8xindex>, %arg2: index, %arg3: index) {
    affine.for %arg4 = 0 to 8 {
      %0 = affine.load %arg0[5] : memref<8xindex>
      affine.store %arg2, %arg1[%arg4] : memref<8xindex>
    }
    affine.for %arg4 = 1 to %arg3 {
      %0 = affine.load %arg0[%arg4] : memref<8xindex>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xindex>
    %0 = memref.get_global @input : memref<8xindex>
    memref.copy %0, %alloc : memref<8xindex> to memref<8xindex>
    %alloc_0 = memref.alloc() : memref<8xindex>
    %1 = memref.get_global @input_0 : memref<8xindex>
    memref.copy %1, %alloc_0 : memref<8xindex> to memref<8xindex>
    %c-2 = arith.constant -2 : index
    call @f0(%alloc, %alloc_0, %c-2, %c-2) : (memref<8xindex>, memref<8xindex>, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<8xindex>
      %3 = arith.index_cast %2 : index to i64
      vector.print %3 : i64
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<8xindex>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<8xindex>
      %3 = arith.index_cast %2 : index to i64
      vector.print %3 : i64
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: -2
// CHECK: -2
// CHECK: -2
// CHECK: -2
// CHECK: -2
// CHECK: -2
// CHECK: -2
