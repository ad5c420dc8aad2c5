// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-data-copy-generate))' %s \
// RUN: | sed /memref.dealloc/d \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0)[s0] -> (d0)>
module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f1(%arg0: memref<2x2xi32>, %arg1: index, %arg2: index, %arg3: index, %arg4: i32) {
    affine.for %arg5 = #map(%arg1) to #map1(%arg1)[%arg3] {
      %0 = affine.load %arg0[%arg2, %arg5 + 2] : memref<2x2xi32>
      affine.store %arg4, %arg0[%arg2, %arg5] : memref<2x2xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %c4 = arith.constant 4 : index
    %c-2 = arith.constant -2 : index
    %c4_i32 = arith.constant 4 : i32
    call @f1(%alloc, %c4, %c4, %c-2, %c4_i32) : (memref<2x2xi32>, index, index, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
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

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = affine.load %arg0[%arg2, %arg5 + 2] : memref<2x2xi32>`
