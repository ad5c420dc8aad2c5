// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @input : memref<2xi32> = dense<[-2147483642, 256]>
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    affine.for %arg2 = 1 to #map(%arg1) step 2 {
      %0 = affine.load %arg0[(%arg2 mod 3) ceildiv 2] : memref<2xi32>
      affine.store %0, %arg0[-(%arg1 mod 3) + 2] : memref<2xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c4 = arith.constant 4 : index
    call @f0(%alloc, %c4) : (memref<2xi32>, index) -> ()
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

// CHECK: -2147483642
// CHECK: -2147483642
