// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
module {
  memref.global "private" constant @input : memref<7x1xi32> = dense<0>
  func.func @f0(%arg0: memref<7x1xi32>, %arg1: index, %arg2: vector<2xi32>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%arg1, %c0] {permutation_map = #map} : vector<2xi32>, memref<7x1xi32>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<7x1xi32>
    %0 = memref.get_global @input : memref<7x1xi32>
    memref.copy %0, %alloc : memref<7x1xi32> to memref<7x1xi32>
    %c5 = arith.constant 5 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %1 = vector.from_elements %c1_i32, %c2_i32 : vector<2xi32>
    call @f0(%alloc, %c5, %1) : (memref<7x1xi32>, index, vector<2xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<7x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<7x1xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<7x1xi32>
        vector.print %2 : i32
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
// CHECK: 1
// CHECK: 2
