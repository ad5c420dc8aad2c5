// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-vector-to-scf=full-unroll --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
module {
  memref.global "private" constant @input : memref<2x2xi16> = dense<0>
  func.func @f0(%arg0: i16, %arg1: index, %arg2: memref<?x?xi16, strided<[9, 1], offset: 1>>) -> vector<2xi16> {
    %c5 = arith.constant 5 : index
    %0 = vector.transfer_read %arg2[%c5, %arg1], %arg0 {permutation_map = #map} : memref<?x?xi16, strided<[9, 1], offset: 1>>, vector<2xi16>
    return %0 : vector<2xi16>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.materialize_masks
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i16 = arith.constant 0 : i16
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<12xi16>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [2, 2], strides: [9, 1] : memref<12xi16> to memref<2x2xi16, strided<[9, 1], offset: 1>>
    %0 = memref.get_global @input : memref<2x2xi16>
    memref.copy %0, %reinterpret_cast : memref<2x2xi16> to memref<2x2xi16, strided<[9, 1], offset: 1>>
    %cast = memref.cast %reinterpret_cast : memref<2x2xi16, strided<[9, 1], offset: 1>> to memref<?x?xi16, strided<[9, 1], offset: 1>>
    %1 = call @f0(%c0_i16, %c0, %cast) : (i16, index, memref<?x?xi16, strided<[9, 1], offset: 1>>) -> vector<2xi16>
    %2 = vector.extract %1[0] : i16 from vector<2xi16>
    vector.print %2 : i16
    %3 = vector.extract %1[1] : i16 from vector<2xi16>
    vector.print %3 : i16
    %dim = memref.dim %cast, %c0 : memref<?x?xi16, strided<[9, 1], offset: 1>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<?x?xi16, strided<[9, 1], offset: 1>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %4 = memref.load %cast[%arg0, %arg1] : memref<?x?xi16, strided<[9, 1], offset: 1>>
        vector.print %4 : i16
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

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = vector.transfer_read %arg2[%c5, %arg1], %arg0 {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<?x?xi16, strided<[9, 1], offset: 1>>, vector<2xi16>`
