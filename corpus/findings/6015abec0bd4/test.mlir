// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<6x6xi16> = dense<[[-32768, -20323, 256, 10730, 32767, 5], [-8280, 32767, 523, 26090, -32767, 14463], [0, -22690, -32768, 32767, -32762, -32768], [22756, 5, -5329, 4, 3, 32767], [2, 0, -13918, 32767, 32767, -32762], [-27553, 1, 7, 10089, 9, 128]]>
  func.func @f2(%arg0: memref<6x6xi16>) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[%arg1, 2] : memref<6x6xi16>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<6x6xi16>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<6x6xi16>
    %0 = memref.get_global @input : memref<6x6xi16>
    memref.copy %0, %alloc : memref<6x6xi16> to memref<6x6xi16>
    call @f2(%alloc) : (memref<6x6xi16>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6x6xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<6x6xi16>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<6x6xi16>
        vector.print %1 : i16
      }
    }
    return
  }
}

// CHECK: -32768
// CHECK: -20323
// CHECK: 256
// CHECK: 10730
// CHECK: 32767
// CHECK: 5
// CHECK: 256
// CHECK: 256
// CHECK: 256
// CHECK: 26090
// CHECK: -32767
// CHECK: 14463
// CHECK: 256
// CHECK: 256
// CHECK: 256
// CHECK: 32767
// CHECK: -32762
// CHECK: -32768
// CHECK: 256
// CHECK: 256
// CHECK: 256
// CHECK: 4
// CHECK: 3
// CHECK: 32767
// CHECK: 256
// CHECK: 256
// CHECK: 256
// CHECK: 32767
// CHECK: 32767
// CHECK: -32762
// CHECK: -27553
// CHECK: 1
// CHECK: 7
// CHECK: 10089
// CHECK: 9
// CHECK: 128
