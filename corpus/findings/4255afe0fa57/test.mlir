// RUN: mlir-opt '--pass-pipeline=builtin.module(sccp)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<2xi16>) -> tensor<2xi16> {
    %c3 = arith.constant 3 : index
    %c9223372036854775798 = arith.constant 9223372036854775798 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2xi16>
    %0:2 = scf.for %arg2 = %c9223372036854775798 to %c9223372036854775807 step %c3 iter_args(%arg3 = %cst, %arg4 = %cst_0) -> (tensor<2xi16>, tensor<2xi16>) {
      %1 = scf.forall (%arg5) in (2) shared_outs(%arg6 = %arg0) -> (tensor<2xi16>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1, %arg1 : tensor<2xi16>, tensor<2xi16>
    }
    return %0#1 : tensor<2xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<[1, 2]> : tensor<2xi16>
    %0 = call @f0(%cst, %cst_0) : (tensor<2xi16>, tensor<2xi16>) -> tensor<2xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xi16>
      vector.print %extracted : i16
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
