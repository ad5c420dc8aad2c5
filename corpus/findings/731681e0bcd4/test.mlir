// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-generalize-named-ops)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: vector<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>, %arg4: vector<1xi1>) -> tensor<1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg2[%c0] {in_bounds = [true]} : vector<1xi32>, tensor<1xi32>
    %cst = arith.constant dense<true> : vector<1xi1>
    %1 = vector.transfer_read %0[%c0], %arg0, %cst {in_bounds = [true]} : tensor<1xi32>, vector<1xi32>
    %c0_0 = arith.constant 0 : index
    %2 = vector.transfer_write %1, %arg3[%c0_0], %arg4 : vector<1xi32>, tensor<1xi32>
    return %2 : tensor<1xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.from_elements %c1_i32 : vector<1xi32>
    %cst = arith.constant dense<8> : tensor<1xi32>
    %cst_0 = arith.constant dense<191507576> : tensor<1xi32>
    %false = arith.constant false
    %1 = vector.from_elements %false : vector<1xi1>
    %2 = call @f0(%c1_i32, %0, %cst, %cst_0, %1) : (i32, vector<1xi32>, tensor<1xi32>, tensor<1xi32>, vector<1xi1>) -> tensor<1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %2, %c0 : tensor<1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %2[%arg0] : tensor<1xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 191507576

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 0 of result 0 is 1, not 191507576
