// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  memref.global "private" constant @input : memref<2xindex> = dense<0>
  func.func @f0(%arg0: memref<2xindex>) {
    %idx3 = index.constant 3
    %c2 = arith.constant 2 : index
    %idx8 = index.constant 8
    scf.for %arg1 = %c2 to %idx8 step %idx3 {
      %0 = affine.max #map(%idx8, %arg1) {target}
      %c0 = arith.constant 0 : index
      memref.store %0, %arg0[%c0] : memref<2xindex>
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["affine.max"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.affine.simplify_min_max_affine_ops %0 : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = memref.get_global @input : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<2xindex>
    call @f0(%alloc) : (memref<2xindex>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xindex>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xindex>
      %2 = arith.index_cast %1 : index to i64
      vector.print %2 : i64
    }
    return
  }
}

// CHECK: 3
// CHECK: 0
