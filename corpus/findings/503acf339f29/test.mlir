// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --lower-vector-multi-reduction --lower-vector-mask --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1xf32>, %arg1: vector<1xf32>, %arg2: vector<1xi1>, %arg3: f32) -> f32 {
    %0 = tosa.cast %arg0 : (tensor<1xf32>) -> tensor<1xi32>
    %1 = vector.mask %arg2 { vector.multi_reduction <add>, %arg1, %arg3 [0] : vector<1xf32> to f32 } : vector<1xi1> -> f32
    return %1 : f32
  }
  func.func @main() {
    %cst = arith.constant dense<-0.000000e+00> : tensor<1xf32>
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = vector.from_elements %cst_0 : vector<1xf32>
    %false = arith.constant false
    %1 = vector.from_elements %false : vector<1xi1>
    %cst_1 = arith.constant -1.000000e-30 : f32
    %2 = call @f0(%cst, %0, %1, %cst_1) : (tensor<1xf32>, vector<1xf32>, vector<1xi1>, f32) -> f32
    vector.print %2 : f32
    return
  }
}

// CHECK: -1e-30

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: result 0 is 1, not -1e-30
