// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{target-rank=0})' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
module {
  memref.global "private" constant @input : memref<5x2x3xi16> = dense<0>
  func.func @f0(%arg0: memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>, %arg1: vector<1x3x2xi16>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0, %c0, %c0] {in_bounds = [true, true, true], permutation_map = #map} : vector<1x3x2xi16>, memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<117xi16>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [3], sizes: [5, 2, 3], strides: [27, 3, 1] : memref<117xi16> to memref<5x2x3xi16, strided<[27, 3, 1], offset: 3>>
    %0 = memref.get_global @input : memref<5x2x3xi16>
    memref.copy %0, %reinterpret_cast : memref<5x2x3xi16> to memref<5x2x3xi16, strided<[27, 3, 1], offset: 3>>
    %cast = memref.cast %reinterpret_cast : memref<5x2x3xi16, strided<[27, 3, 1], offset: 3>> to memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
    %c0_i16 = arith.constant 0 : i16
    %1 = vector.from_elements %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16 : vector<1x3x2xi16>
    call @f0(%cast, %1) : (memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>, vector<1x3x2xi16>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %cast, %c2 : memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %2 = memref.load %cast[%arg0, %arg1, %arg2] : memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>>
          vector.print %2 : i16
        }
      }
    }
    return
  }
}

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

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 3 of argument 0 is poison, not 0; the poison comes from `func.func @f0(%arg0: memref<?x2x?xi16, strided<[27, 3, 1], offset: 3>> {regionfuzz.layout = strided<[27, 3, 1], offset: 3>, regionfuzz.value = dense<0> : tensor`
