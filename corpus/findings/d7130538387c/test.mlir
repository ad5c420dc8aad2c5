// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-tile{tile-size=3}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<10x10xi32> = dense<[[2147483647, -2147483648, -1, 5, -2147483642, 255, 7, 1366529987, 0, 256], [945304221, -2147483642, 1617972528, 1327205070, 2, -2147483648, 7, -1117983759, 1318473505, 255], [2, -2147483642, 2112426147, -2147483647, -1643443169, 7, 1150592335, 2147483647, 2147483647, 2], [-2147483648, 2147483647, -2147483648, 1144944970, 2147483647, 0, 4, 2, -2147483647, 1702131289], [5, -2147483648, -2147483648, -1666242199, 0, 128, -90897780, 1030423268, 2, -592506539], [-2147483642, -2147483647, -624666450, 1231540727, -62216227, 0, -2147483647, 256, 522320017, 577533528], [-1762120014, -1166537908, -799600349, 2, -2, -1241221733, 0, -2147483648, 2147483647, 481436072], [761427352, 7, 6, 257, 8, 1343786423, 575214638, -1185934942, 8, 2147483647], [6, -2147483648, -263646463, 1623304012, 755693882, 9, 574060593, 9, -897605976, 127], [-2147483647, -1496046039, -1, 262, 8, 0, 1926528876, -1318468206, -2032416128, 2147483647]]>
  func.func @f0(%arg0: memref<10x10xi32>) {
    affine.for %arg1 = 0 to 4 {
      affine.for %arg2 = 0 to 6 {
        %0 = affine.load %arg0[%arg1, %arg2 + 1] : memref<10x10xi32>
        affine.store %0, %arg0[%arg1 + 1, %arg2] : memref<10x10xi32>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<10x10xi32>
    %0 = memref.get_global @input : memref<10x10xi32>
    memref.copy %0, %alloc : memref<10x10xi32> to memref<10x10xi32>
    call @f0(%alloc) : (memref<10x10xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<10x10xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<10x10xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<10x10xi32>
        vector.print %1 : i32
      }
    }
    return
  }
}

// CHECK: 2147483647
// CHECK: -2147483648
// CHECK: -1
// CHECK: 5
// CHECK: -2147483642
// CHECK: 255
// CHECK: 7
// CHECK: 1366529987
// CHECK: 0
// CHECK: 256
// CHECK: -2147483648
// CHECK: -1
// CHECK: 5
// CHECK: -2147483642
// CHECK: 255
// CHECK: 7
// CHECK: 7
// CHECK: -1117983759
// CHECK: 1318473505
// CHECK: 255
// CHECK: -1
// CHECK: 5
// CHECK: -2147483642
// CHECK: 255
// CHECK: 7
// CHECK: 7
// CHECK: 1150592335
// CHECK: 2147483647
// CHECK: 2147483647
// CHECK: 2
// CHECK: 5
// CHECK: -2147483642
// CHECK: 255
// CHECK: 7
// CHECK: 7
// CHECK: 1150592335
// CHECK: 4
// CHECK: 2
// CHECK: -2147483647
// CHECK: 1702131289
// CHECK: -2147483642
// CHECK: 255
// CHECK: 7
// CHECK: 7
// CHECK: 1150592335
// CHECK: 4
// CHECK: -90897780
// CHECK: 1030423268
// CHECK: 2
// CHECK: -592506539
// CHECK: -2147483642
// CHECK: -2147483647
// CHECK: -624666450
// CHECK: 1231540727
// CHECK: -62216227
// CHECK: 0
// CHECK: -2147483647
// CHECK: 256
// CHECK: 522320017
// CHECK: 577533528
// CHECK: -1762120014
// CHECK: -1166537908
// CHECK: -799600349
// CHECK: 2
// CHECK: -2
// CHECK: -1241221733
// CHECK: 0
// CHECK: -2147483648
// CHECK: 2147483647
// CHECK: 481436072
// CHECK: 761427352
// CHECK: 7
// CHECK: 6
// CHECK: 257
// CHECK: 8
// CHECK: 1343786423
// CHECK: 575214638
// CHECK: -1185934942
// CHECK: 8
// CHECK: 2147483647
// CHECK: 6
// CHECK: -2147483648
// CHECK: -263646463
// CHECK: 1623304012
// CHECK: 755693882
// CHECK: 9
// CHECK: 574060593
// CHECK: 9
// CHECK: -897605976
// CHECK: 127
// CHECK: -2147483647
// CHECK: -1496046039
// CHECK: -1
// CHECK: 262
// CHECK: 8
// CHECK: 0
// CHECK: 1926528876
// CHECK: -1318468206
// CHECK: -2032416128
// CHECK: 2147483647
