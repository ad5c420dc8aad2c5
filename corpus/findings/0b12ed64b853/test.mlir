// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: tensor<2xi32>, %arg2: vector<2xi1>) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    scf.parallel (%arg3) = (%c1) to (%c4) step (%c2) {
      %0 = vector.transfer_write %arg0, %arg1[%c0], %arg2 {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %c-2136216208_i32 = arith.constant -2136216208 : i32
    %c-1730342474_i32 = arith.constant -1730342474 : i32
    %0 = vector.from_elements %c-2136216208_i32, %c-1730342474_i32 : vector<2xi32>
    %cst = arith.constant dense<[0, 3]> : tensor<2xi32>
    %true = arith.constant true
    %false = arith.constant false
    %1 = vector.from_elements %true, %false : vector<2xi1>
    call @f0(%0, %cst, %1) : (vector<2xi32>, tensor<2xi32>, vector<2xi1>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = vector.transfer_write %arg0, %arg1[%c0], %arg2 {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>`
