// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#set = affine_set<(d0) : (d0 == 0, d0 - 2 >= 0)>
module {
  memref.global "private" constant @input : memref<2x2xindex> = dense<0>
  func.func @f0(%arg0: memref<2x2xindex>, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to 3 {
      affine.if #set(%arg3) {
      } else {
        affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xindex>
    %0 = memref.get_global @input : memref<2x2xindex>
    memref.copy %0, %alloc : memref<2x2xindex> to memref<2x2xindex>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    call @f0(%alloc, %c0, %c3) : (memref<2x2xindex>, index, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<2x2xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xindex>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<2x2xindex>
        %2 = arith.index_cast %1 : index to i64
        vector.print %2 : i64
      }
    }
    return
  }
}

// CHECK: 3
// CHECK: 3
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>`
