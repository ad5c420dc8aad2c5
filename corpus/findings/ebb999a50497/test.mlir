// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<1x1xf64> = dense<0x4170000010000000>
  func.func @f1(%arg0: memref<1x1xf64>, %arg1: f64) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %cst = arith.constant dense<1.000000e+00> : vector<2xf64>
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c1 step %c5270498306774157604 iter_args(%arg3 = %cst) -> (vector<2xf64>) {
      %cst_0 = arith.constant dense<false> : vector<2xi1>
      %1 = vector.transfer_read %arg0[%c0, %c0], %arg1, %cst_0 : memref<1x1xf64>, vector<2xf64>
      %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf64>
      %2 = arith.mulf %1, %cst_1 : vector<2xf64>
      vector.transfer_write %2, %arg0[%c0, %c0], %cst_0 : vector<2xf64>, memref<1x1xf64>
      scf.yield %1 : vector<2xf64>
    }
    return %0 : vector<2xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_transfers %0 {verify_non_zero_trip} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<1x1xf64>
    %0 = memref.get_global @input : memref<1x1xf64>
    memref.copy %0, %alloc : memref<1x1xf64> to memref<1x1xf64>
    %cst = arith.constant 5.250000e+00 : f64
    %1 = call @f1(%alloc, %cst) : (memref<1x1xf64>, f64) -> vector<2xf64>
    %2 = vector.extract %1[0] : f64 from vector<2xf64>
    vector.print %2 : f64
    %3 = vector.extract %1[1] : f64 from vector<2xf64>
    vector.print %3 : f64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<1x1xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<1x1xf64>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %4 = memref.load %alloc[%arg0, %arg1] : memref<1x1xf64>
        vector.print %4 : f64
      }
    }
    return
  }
}

// CHECK: 5.25
// CHECK: 5.25
// CHECK: 1.67772e+07
