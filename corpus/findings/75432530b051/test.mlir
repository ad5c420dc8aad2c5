// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#set = affine_set<()[s0] : (s0 * -2 + 2 >= 0)>
module {
  memref.global "private" constant @input : memref<2xi16> = dense<0>
  func.func @f2(%arg0: memref<2xi16>, %arg1: i16, %arg2: index) {
    affine.if #set()[%arg2] {
    } else {
      affine.for %arg3 = 0 to %arg2 {
        affine.store %arg1, %arg0[1] : memref<2xi16>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi16>
    %0 = memref.get_global @input : memref<2xi16>
    memref.copy %0, %alloc : memref<2xi16> to memref<2xi16>
    %c3_i16 = arith.constant 3 : i16
    %c3 = arith.constant 3 : index
    call @f2(%alloc, %c3_i16, %c3) : (memref<2xi16>, i16, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi16>
      vector.print %1 : i16
    }
    return
  }
}

// CHECK: 0
// CHECK: 3

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `affine.store %arg1, %arg0[1] : memref<2xi16>`
