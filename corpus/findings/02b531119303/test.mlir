// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-scalar-vector-transfer-lowering))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<1xi32> = dense<5>
  func.func @f0(%arg0: i32, %arg1: vector<1xi32>, %arg2: memref<1xi32, strided<[1], offset: 2>>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg2[%c0], %arg0 {in_bounds = [true]} : memref<1xi32, strided<[1], offset: 2>>, vector<1xi32>
    vector.transfer_write %arg1, %arg2[%c0] : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>
    return
  }
  func.func @main() {
    %c5_i32 = arith.constant 5 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = vector.from_elements %c3_i32 : vector<1xi32>
    %alloc = memref.alloc() : memref<3xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [2], sizes: [1], strides: [1] : memref<3xi32> to memref<1xi32, strided<[1], offset: 2>>
    %1 = memref.get_global @input : memref<1xi32>
    memref.copy %1, %reinterpret_cast : memref<1xi32> to memref<1xi32, strided<[1], offset: 2>>
    call @f0(%c5_i32, %0, %reinterpret_cast) : (i32, vector<1xi32>, memref<1xi32, strided<[1], offset: 2>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %reinterpret_cast, %c0 : memref<1xi32, strided<[1], offset: 2>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %2 = memref.load %reinterpret_cast[%arg0] : memref<1xi32, strided<[1], offset: 2>>
      vector.print %2 : i32
    }
    return
  }
}

// CHECK: 5
