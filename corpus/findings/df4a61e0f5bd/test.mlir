// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-parallelize))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4x4xi16> = dense<0>
  func.func @f0(%arg0: memref<4x4xi16>, %arg1: i16, %arg2: index) {
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>
      %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [5], strides: [1] : memref<4x4xi16> to memref<5xi16, strided<[1]>>
      affine.store %arg1, %reinterpret_cast[%arg3 + 1] : memref<5xi16, strided<[1]>>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4xi16>
    %0 = memref.get_global @input : memref<4x4xi16>
    memref.copy %0, %alloc : memref<4x4xi16> to memref<4x4xi16>
    %c3_i16 = arith.constant 3 : i16
    %c0 = arith.constant 0 : index
    call @f0(%alloc, %c3_i16, %c0) : (memref<4x4xi16>, i16, index) -> ()
    %dim = memref.dim %alloc, %c0 : memref<4x4xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<4x4xi16>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<4x4xi16>
        vector.print %1 : i16
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 3
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = affine.load %arg0[%arg2, %arg3] : memref<4x4xi16>`
