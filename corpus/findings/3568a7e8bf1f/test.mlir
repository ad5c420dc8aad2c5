// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(buffer-loop-hoisting))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xindex> = dense<0>
  func.func @f0(%arg0: memref<2x2xindex>) {
    affine.parallel (%arg1) = (1) to (7) {
      %alloca = memref.alloca() : memref<2x2xindex>
      memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xindex>
    %0 = memref.get_global @input : memref<2x2xindex>
    memref.copy %0, %alloc : memref<2x2xindex> to memref<2x2xindex>
    call @f0(%alloc) : (memref<2x2xindex>) -> ()
    %c0 = arith.constant 0 : index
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

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `memref.copy %arg0, %alloca : memref<2x2xindex> to memref<2x2xindex>`
