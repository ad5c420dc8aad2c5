// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<8xindex> = dense<0>
  memref.global "private" constant @input : memref<8xindex> = dense<[2147483648, 9207129350349110777, -9223372036854775808, 302241010618285285, 4294967296, 7747080195503456968, 1707995727246472407, -9223372036854775807]>
  func.func @f4(%arg0: memref<8xindex>, %arg1: memref<8xindex>) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 6 {
        memref.copy %arg0, %arg1 : memref<8xindex> to memref<8xindex>
        %0 = affine.load %arg1[%arg2] : memref<8xindex>
        affine.store %0, %arg0[%arg3] : memref<8xindex>
      }
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xindex>
    %0 = memref.get_global @input : memref<8xindex>
    memref.copy %0, %alloc : memref<8xindex> to memref<8xindex>
    %alloc_0 = memref.alloc() : memref<8xindex>
    %1 = memref.get_global @input_0 : memref<8xindex>
    memref.copy %1, %alloc_0 : memref<8xindex> to memref<8xindex>
    call @f4(%alloc, %alloc_0) : (memref<8xindex>, memref<8xindex>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %alloc[%arg0] : memref<8xindex>
      %3 = arith.index_cast %2 : index to i64
      vector.print %3 : i64
    }
    %dim_1 = memref.dim %alloc_0, %c0 : memref<8xindex>
    scf.for %arg0 = %c0 to %dim_1 step %c1 {
      %2 = memref.load %alloc_0[%arg0] : memref<8xindex>
      %3 = arith.index_cast %2 : index to i64
      vector.print %3 : i64
    }
    return
  }
}

// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 1707995727246472407
// CHECK: -9223372036854775807
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 2147483648
// CHECK: 1707995727246472407
// CHECK: -9223372036854775807
