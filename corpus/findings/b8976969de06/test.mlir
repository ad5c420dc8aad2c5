// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-simplify-structures))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<()[s0] -> (1)>
#map1 = affine_map<(d0) -> (d0 mod 2)>
module {
  memref.global "private" constant @input : memref<3xi8> = dense<0>
  func.func @f0(%arg0: memref<3xi8>, %arg1: i8, %arg2: index) {
    affine.for %arg3 = -1 to #map()[%arg2] {
      affine.for %arg4 = #map1(%arg3) to 3 step 2 {
        affine.store %arg1, %arg0[%arg4] : memref<3xi8>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<3xi8>
    %0 = memref.get_global @input : memref<3xi8>
    memref.copy %0, %alloc : memref<3xi8> to memref<3xi8>
    %c2_i8 = arith.constant 2 : i8
    %c9 = arith.constant 9 : index
    call @f0(%alloc, %c2_i8, %c9) : (memref<3xi8>, i8, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<3xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<3xi8>
      vector.print %1 : i8
    }
    return
  }
}

// CHECK: 2
// CHECK: 2
// CHECK: 2
