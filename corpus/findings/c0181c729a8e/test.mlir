// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<10x10xi8> = dense<[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48, 49, 50], [51, 52, 53, 54, 55, 56, 57, 58, 59, 60], [61, 62, 63, 64, 65, 66, 67, 68, 69, 70], [71, 72, 73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88, 89, 90], [91, 92, 93, 94, 95, 96, 97, 98, 99, 100]]>
  func.func @f4(%arg0: memref<10x10xi8>) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 4 {
        %0 = affine.load %arg0[%arg1, %arg2] : memref<10x10xi8>
        affine.store %0, %arg0[%arg1, %arg2 + 2] : memref<10x10xi8>
        %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<10x10xi8> into memref<100xi8>
        affine.store %0, %collapse_shape[32] : memref<100xi8>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<10x10xi8>
    %0 = memref.get_global @input : memref<10x10xi8>
    memref.copy %0, %alloc : memref<10x10xi8> to memref<10x10xi8>
    call @f4(%alloc) : (memref<10x10xi8>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<10x10xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<10x10xi8>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<10x10xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 1
// CHECK: 2
// CHECK: 1
// CHECK: 2
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
// CHECK: 11
// CHECK: 12
// CHECK: 11
// CHECK: 12
// CHECK: 17
// CHECK: 18
// CHECK: 19
// CHECK: 20
// CHECK: 21
// CHECK: 22
// CHECK: 21
// CHECK: 22
// CHECK: 21
// CHECK: 22
// CHECK: 27
// CHECK: 28
// CHECK: 29
// CHECK: 30
// CHECK: 31
// CHECK: 32
// CHECK: 32
// CHECK: 32
// CHECK: 32
// CHECK: 32
// CHECK: 37
// CHECK: 38
// CHECK: 39
// CHECK: 40
// CHECK: 41
// CHECK: 42
// CHECK: 43
// CHECK: 44
// CHECK: 45
// CHECK: 46
// CHECK: 47
// CHECK: 48
// CHECK: 49
// CHECK: 50
// CHECK: 51
// CHECK: 52
// CHECK: 53
// CHECK: 54
// CHECK: 55
// CHECK: 56
// CHECK: 57
// CHECK: 58
// CHECK: 59
// CHECK: 60
// CHECK: 61
// CHECK: 62
// CHECK: 63
// CHECK: 64
// CHECK: 65
// CHECK: 66
// CHECK: 67
// CHECK: 68
// CHECK: 69
// CHECK: 70
// CHECK: 71
// CHECK: 72
// CHECK: 73
// CHECK: 74
// CHECK: 75
// CHECK: 76
// CHECK: 77
// CHECK: 78
// CHECK: 79
// CHECK: 80
// CHECK: 81
// CHECK: 82
// CHECK: 83
// CHECK: 84
// CHECK: 85
// CHECK: 86
// CHECK: 87
// CHECK: 88
// CHECK: 89
// CHECK: 90
// CHECK: 91
// CHECK: 92
// CHECK: 93
// CHECK: 94
// CHECK: 95
// CHECK: 96
// CHECK: 97
// CHECK: 98
// CHECK: 99
// CHECK: 100
