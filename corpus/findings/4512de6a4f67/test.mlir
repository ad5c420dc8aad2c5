// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-simplify-structures))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0)[s0] -> ((d0 mod 4) ceildiv 3)>
module {
  memref.global "private" constant @input : memref<6x6xi32> = dense<0>
  func.func @f0(%arg0: memref<6x6xi32>, %arg1: index, %arg2: index) {
    affine.for %arg3 = 1 to 6 step 3 {
      %0 = affine.apply #map(%arg3)[%arg2]
      %1 = arith.index_cast %0 : index to i32
      affine.store %1, %arg0[%arg1, %arg3] : memref<6x6xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x6xi32>
    %0 = memref.get_global @input : memref<6x6xi32>
    memref.copy %0, %alloc : memref<6x6xi32> to memref<6x6xi32>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    call @f0(%alloc, %c1, %c4) : (memref<6x6xi32>, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x6xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x6xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x6xi32>
        vector.print %1 : i32
      }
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
// CHECK: 1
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
