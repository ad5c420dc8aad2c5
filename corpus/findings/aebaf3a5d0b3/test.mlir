// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-scalrep))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#set = affine_set<(d0)[s0] : (-((s0 * 6) ceildiv 4) + 1 >= 0, -(d0 + s0) + 8 >= 0)>
#set1 = affine_set<(d0) : (d0 * 2 - 6 == 0)>
module {
  memref.global "private" constant @input : memref<2xi32> = dense<0>
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index, %arg3: index) {
    affine.if #set(%arg3)[%arg3] {
    } else {
      affine.if #set1(%arg3) {
        affine.store %arg1, %arg0[%arg2 + 1] : memref<2xi32>
        %0 = affine.load %arg0[1] : memref<2xi32>
        affine.store %0, %arg0[%arg2 + 1] : memref<2xi32>
      } else {
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @input : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c7_i32 = arith.constant 7 : i32
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    call @f0(%alloc, %c7_i32, %c0, %c3) : (memref<2xi32>, i32, index, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 7
