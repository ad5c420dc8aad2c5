// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<0>
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: vector<2x2xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0] : vector<2x2xi32>, memref<2x2xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %c-1244328792_i32 = arith.constant -1244328792 : i32
    %c-1908485320_i32 = arith.constant -1908485320 : i32
    %c0_i32 = arith.constant 0 : i32
    %c128_i32 = arith.constant 128 : i32
    %1 = vector.from_elements %c-1244328792_i32, %c-1908485320_i32, %c0_i32, %c128_i32 : vector<2x2xi32>
    call @f0(%alloc, %1) : (memref<2x2xi32>, vector<2x2xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
        vector.print %2 : i32
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: -1244328792
// CHECK: -1908485320
