// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>
module {
  memref.global "private" constant @input : memref<2x3x2x2xi16> = dense<0>
  func.func @f0(%arg0: memref<2x3x2x2xi16>, %arg1: vector<3x2x2xi16>, %arg2: vector<2x3x2xi1>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c0_0, %c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = #map} : vector<3x2x2xi16>, memref<2x3x2x2xi16>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.transfer_to_scf
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x3x2x2xi16>
    %0 = memref.get_global @input : memref<2x3x2x2xi16>
    memref.copy %0, %alloc : memref<2x3x2x2xi16> to memref<2x3x2x2xi16>
    %c0_i16 = arith.constant 0 : i16
    %1 = vector.from_elements %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16, %c0_i16 : vector<3x2x2xi16>
    %false = arith.constant false
    %2 = vector.from_elements %false, %false, %false, %false, %false, %false, %false, %false, %false, %false, %false, %false : vector<2x3x2xi1>
    call @f0(%alloc, %1, %2) : (memref<2x3x2x2xi16>, vector<3x2x2xi16>, vector<2x3x2xi1>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x3x2x2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x3x2x2xi16>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %alloc, %c2 : memref<2x3x2x2xi16>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_2 = memref.dim %alloc, %c3 : memref<2x3x2x2xi16>
          scf.for %arg3 = %c0 to %dim_2 step %c1 {
            %3 = memref.load %alloc[%arg0, %arg1, %arg2, %arg3] : memref<2x3x2x2xi16>
            vector.print %3 : i16
          }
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

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: access out of bounds in the 'memref.load' made from `vector.transfer_write %arg1, %arg0[%c0_0, %c0, %c0, %c0], %arg2 {in_bounds = [true, true, true], permutation_map = affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>}`
