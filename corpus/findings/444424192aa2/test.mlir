// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=3}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6xi32> = dense<[-2, 0, 63876159, 2147483647, 1327891742, 255]>
  func.func private @opaque0(%arg0: i32) {
    vector.print %arg0 : i32
    return
  }
  func.func @f3(%arg0: memref<6xi32>) {
    affine.for %arg1 = -1 to 1 {
      affine.for %arg2 = 0 to 14 step 3 {
        %0 = affine.load %arg0[%arg2 mod 6] : memref<6xi32>
        func.call @opaque0(%0) : (i32) -> ()
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6xi32>
    %0 = memref.get_global @input : memref<6xi32>
    memref.copy %0, %alloc : memref<6xi32> to memref<6xi32>
    call @f3(%alloc) : (memref<6xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<6xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: -2
// CHECK: 2147483647
// CHECK: -2
// CHECK: 2147483647
// CHECK: -2
// CHECK: -2
// CHECK: 2147483647
// CHECK: -2
// CHECK: 2147483647
// CHECK: -2
// CHECK: -2
// CHECK: 0
// CHECK: 63876159
// CHECK: 2147483647
// CHECK: 1327891742
// CHECK: 255
