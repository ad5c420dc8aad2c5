// RUN: mlir-opt '--pass-pipeline=builtin.module(flatten-memref)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2x2x2xi32> = dense<0>
  func.func @f0(%arg0: vector<2xi1>, %arg1: memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>) -> vector<2xi32> {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.transfer_read %arg1[%c0, %c0, %c0, %c0], %c1_i32, %arg0 {in_bounds = [true]} : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>, vector<2xi32>
    return %0 : vector<2xi32>
  }
  func.func @main() {
    %false = arith.constant false
    %0 = vector.from_elements %false, %false : vector<2xi1>
    %alloc = memref.alloc() : memref<35xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [12], sizes: [2, 2, 2, 2], strides: [12, 6, 3, 1] : memref<35xi32> to memref<2x2x2x2xi32, strided<[12, 6, 3, 1], offset: 12>>
    %1 = memref.get_global @input : memref<2x2x2x2xi32>
    memref.copy %1, %reinterpret_cast : memref<2x2x2x2xi32> to memref<2x2x2x2xi32, strided<[12, 6, 3, 1], offset: 12>>
    %cast = memref.cast %reinterpret_cast : memref<2x2x2x2xi32, strided<[12, 6, 3, 1], offset: 12>> to memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
    %2 = call @f0(%0, %cast) : (vector<2xi1>, memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>) -> vector<2xi32>
    %3 = vector.extract %2[0] : i32 from vector<2xi32>
    vector.print %3 : i32
    %4 = vector.extract %2[1] : i32 from vector<2xi32>
    vector.print %4 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %cast, %c2 : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_2 = memref.dim %cast, %c3 : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
          scf.for %arg3 = %c0 to %dim_2 step %c1 {
            %5 = memref.load %cast[%arg0, %arg1, %arg2, %arg3] : memref<?x?x?x?xi32, strided<[12, 6, 3, 1], offset: 12>>
            vector.print %5 : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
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
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
