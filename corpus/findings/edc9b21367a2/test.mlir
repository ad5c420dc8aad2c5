// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-transferop-opt))' %s \
// RUN: | mlir-opt --lower-vector-mask --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f0(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: vector<2x1xi32>, %arg3: vector<2x1xi1>) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg1[%c0, %c0] {in_bounds = [true, true]} : vector<2x1xi32>, memref<2x2xi32>
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c0, %c0], %arg0 {in_bounds = [true, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %c-1_i32 = arith.constant -1 : i32
    %1 = vector.from_elements %c-1_i32, %c-1_i32 : vector<2x1xi32>
    %false = arith.constant false
    %2 = vector.from_elements %false, %false : vector<2x1xi1>
    %3 = call @f0(%c1_i32, %alloc, %1, %2) : (i32, memref<2x2xi32>, vector<2x1xi32>, vector<2x1xi1>) -> vector<2x1xi32>
    %4 = vector.extract %3[0, 0] : i32 from vector<2x1xi32>
    vector.print %4 : i32
    %5 = vector.extract %3[1, 0] : i32 from vector<2x1xi32>
    vector.print %5 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %6 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
        vector.print %6 : i32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: -1
// CHECK: 0
// CHECK: -1
// CHECK: 0
