// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xi8> = dense<-128>
  func.func @f0(%arg0: memref<2xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7924804570290556757 = arith.constant 7924804570290556757 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xi8>
    scf.for %arg2 = %c-6588122883467697005 to %c7924804570290556757 step %c5270498306774157604 {
      memref.store %arg1, %arg0[%c0_0] : memref<2xi8>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = memref.get_global @input : memref<2xi8>
    memref.copy %0, %alloc : memref<2xi8> to memref<2xi8>
    %c1_i8 = arith.constant 1 : i8
    call @f0(%alloc, %c1_i8) : (memref<2xi8>, i8) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xi8>
      vector.print %1 : i8
    }
    return
  }
}

// CHECK: 1
// CHECK: -128
