// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<8xi32> = dense<[2147483647, -1658687508, 6, -1927692795, 8, -2147483648, 2, 9]>
  func.func private @opaque1(%arg0: i32) {
    vector.print %arg0 : i32
    return
  }
  func.func @f2(%arg0: memref<8xi32>) {
    affine.for %arg1 = 0 to 6 {
      affine.for %arg2 = 0 to 6 {
        %0 = affine.load %arg0[%arg2] : memref<8xi32>
        func.call @opaque1(%0) : (i32) -> ()
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi32>
    %0 = memref.get_global @input : memref<8xi32>
    memref.copy %0, %alloc : memref<8xi32> to memref<8xi32>
    call @f2(%alloc) : (memref<8xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<8xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: -1658687508
// CHECK: 6
// CHECK: -1927692795
// CHECK: 8
// CHECK: -2147483648
// CHECK: 2
// CHECK: 9
