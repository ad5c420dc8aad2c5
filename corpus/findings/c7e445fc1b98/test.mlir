// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-llvm)' %s \
// RUN: | mlir-opt --lower-vector-mask --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xf16>, %arg1: vector<2xi1>) -> f16 {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf16> into f16 } : vector<2xi1> -> f16
    return %0 : f16
  }
  func.func @main() {
    %cst = arith.constant -1.000000e+00 : f16
    %cst_0 = arith.constant 2.000000e+00 : f16
    %0 = vector.from_elements %cst, %cst_0 : vector<2xf16>
    %true = arith.constant true
    %false = arith.constant false
    %1 = vector.from_elements %true, %false : vector<2xi1>
    %2 = call @f0(%0, %1) : (vector<2xf16>, vector<2xi1>) -> f16
    %3 = arith.extf %2 : f16 to f64
    vector.print %3 : f64
    return
  }
}

// CHECK: -1

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is -5.9604645e-08, not -1
