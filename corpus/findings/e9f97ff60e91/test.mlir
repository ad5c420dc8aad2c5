// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
module {
  memref.global "private" constant @input : memref<1x1xi32> = dense<1>
  func.func @f0(%arg0: memref<1x1xi32>, %arg1: i32, %arg2: vector<1xi32>) -> vector<1xi32> {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg3 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg4 = %arg2) -> (vector<1xi32>)  : i32 {
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1 {permutation_map = #map} : memref<1x1xi32>, vector<2xi32>
      %cst = arith.constant dense<0> : vector<2xi32>
      %2 = arith.muli %1, %cst : vector<2xi32>
      vector.transfer_write %2, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, memref<1x1xi32>
      %3 = vector.extract_strided_slice %1 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
      scf.yield %3 : vector<1xi32>
    }
    return %0 : vector<1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<1x1xi32>
    %0 = memref.get_global @input : memref<1x1xi32>
    memref.copy %0, %alloc : memref<1x1xi32> to memref<1x1xi32>
    %c-1_i32 = arith.constant -1 : i32
    %c5_i32 = arith.constant 5 : i32
    %1 = vector.from_elements %c5_i32 : vector<1xi32>
    %2 = call @f0(%alloc, %c-1_i32, %1) : (memref<1x1xi32>, i32, vector<1xi32>) -> vector<1xi32>
    %3 = vector.extract %2[0] : i32 from vector<1xi32>
    vector.print %3 : i32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<1x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<1x1xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %4 = memref.load %alloc[%arg0, %arg1] : memref<1x1xi32>
        vector.print %4 : i32
      }
    }
    return
  }
}

// CHECK: -1
// CHECK: 0
