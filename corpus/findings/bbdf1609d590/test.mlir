// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @input : memref<2x2xi8> = dense<0>
  func.func @f2(%arg0: memref<2x2xi8>, %arg1: index) {
    affine.for %arg2 = 0 to #map(%arg1) {
      %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi8>
    %0 = memref.get_global @input : memref<2x2xi8>
    memref.copy %0, %alloc : memref<2x2xi8> to memref<2x2xi8>
    %c-2 = arith.constant -2 : index
    call @f2(%alloc, %c-2) : (memref<2x2xi8>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi8>
        vector.print %1 : i8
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
// The fault: access out of bounds in `%0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi8>`
