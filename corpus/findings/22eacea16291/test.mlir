// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-vector-mask --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2xf64> = dense<[1.000000e+00, 2.000000e+00]>
  func.func @f0(%arg0: memref<2xf64>, %arg1: vector<2xi1>, %arg2: vector<2xf64>, %arg3: f64) -> vector<2xf64> {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%c0] {in_bounds = [true]} : vector<2xf64>, memref<2xf64>
    %0 = vector.mask %arg1 { vector.transfer_read %arg0[%c0], %arg3 {in_bounds = [true]} : memref<2xf64>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>
    return %0 : vector<2xf64>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      transform.memref.erase_dead_alloc_and_stores %arg0 : (!transform.any_op) -> ()
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xf64>
    %0 = memref.get_global @input : memref<2xf64>
    memref.copy %0, %alloc : memref<2xf64> to memref<2xf64>
    %false = arith.constant false
    %1 = vector.from_elements %false, %false : vector<2xi1>
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %2 = vector.from_elements %cst, %cst_0 : vector<2xf64>
    %cst_1 = arith.constant -1.250000e+00 : f64
    %3 = call @f0(%alloc, %1, %2, %cst_1) : (memref<2xf64>, vector<2xi1>, vector<2xf64>, f64) -> vector<2xf64>
    %4 = vector.extract %3[0] : f64 from vector<2xf64>
    vector.print %4 : f64
    %5 = vector.extract %3[1] : f64 from vector<2xf64>
    vector.print %5 : f64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %6 = memref.load %alloc[%arg0] : memref<2xf64>
      vector.print %6 : f64
    }
    return
  }
}

// CHECK: -1.25
// CHECK: -1.25
// CHECK: 1
// CHECK: 2
