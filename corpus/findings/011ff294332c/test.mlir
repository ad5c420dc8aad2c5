// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-scf{target-rank=0})' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
module {
  memref.global "private" constant @input : memref<2x1x2xf64> = dense<[[[0x7FF0000000000000, -1.000000e+00]], [[-0.000000e+00, 0.000000e+00]]]>
  func.func @f0(%arg0: vector<2x2xf64>, %arg1: memref<2x1x2xf64>, %arg2: vector<2x2xi1>) {
    %c0 = arith.constant 0 : index
    vector.transfer_write %arg0, %arg1[%c0, %c0, %c0], %arg2 {in_bounds = [true, true], permutation_map = #map} : vector<2x2xf64>, memref<2x1x2xf64>
    return
  }
  func.func @main() {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 3.000000e+00 : f64
    %cst_2 = arith.constant 4.000000e+00 : f64
    %0 = vector.from_elements %cst, %cst_0, %cst_1, %cst_2 : vector<2x2xf64>
    %alloc = memref.alloc() : memref<2x1x2xf64>
    %1 = memref.get_global @input : memref<2x1x2xf64>
    memref.copy %1, %alloc : memref<2x1x2xf64> to memref<2x1x2xf64>
    %false = arith.constant false
    %2 = vector.from_elements %false, %false, %false, %false : vector<2x2xi1>
    call @f0(%0, %alloc, %2) : (vector<2x2xf64>, memref<2x1x2xf64>, vector<2x2xi1>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x1x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = memref.dim %alloc, %c1 : memref<2x1x2xf64>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = memref.dim %alloc, %c2 : memref<2x1x2xf64>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %3 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<2x1x2xf64>
          vector.print %3 : f64
        }
      }
    }
    return
  }
}

// CHECK: inf
// CHECK: -1
// CHECK: -0
// CHECK: 0

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: in one of the runs that are possible since poison decides a branch, address or divisor, element 1 of argument 1 is 2, not -1
