// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  memref.global "private" constant @input : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  func.func @f0(%arg0: memref<2x2xf32>, %arg1: f32) -> vector<2x2xf32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<[[true, false], [true, false]]> : vector<2x2xi1>
    %0 = vector.transfer_read %arg0[%c0, %c1], %arg1, %cst {in_bounds = [false, true], permutation_map = #map} : memref<2x2xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf full_unroll = true
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xf32>
    %0 = memref.get_global @input : memref<2x2xf32>
    memref.copy %0, %alloc : memref<2x2xf32> to memref<2x2xf32>
    %cst = arith.constant 5.000000e+00 : f32
    %1 = call @f0(%alloc, %cst) : (memref<2x2xf32>, f32) -> vector<2x2xf32>
    %2 = vector.extract %1[0, 0] : f32 from vector<2x2xf32>
    vector.print %2 : f32
    %3 = vector.extract %1[0, 1] : f32 from vector<2x2xf32>
    vector.print %3 : f32
    %4 = vector.extract %1[1, 0] : f32 from vector<2x2xf32>
    vector.print %4 : f32
    %5 = vector.extract %1[1, 1] : f32 from vector<2x2xf32>
    vector.print %5 : f32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %6 = memref.load %alloc[%arg0, %arg1] : memref<2x2xf32>
        vector.print %6 : f32
      }
    }
    return
  }
}

// CHECK: 2
// CHECK: 4
// CHECK: 5
// CHECK: 5
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
