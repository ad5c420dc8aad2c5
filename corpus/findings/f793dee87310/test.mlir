// RUN: mlir-opt '--pass-pipeline=builtin.module(sccp)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: i1) -> tensor<1xi8> {
    %0 = scf.if %arg1 -> (tensor<1xi8>) {
      %1 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1xi8>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1 : tensor<1xi8>
    } else {
      %cst = arith.constant dense<2> : tensor<1xi8>
      scf.yield %cst : tensor<1xi8>
    }
    return %0 : tensor<1xi8>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<1xi8>
    %true = arith.constant true
    %0 = call @f0(%cst, %true) : (tensor<1xi8>, i1) -> tensor<1xi8>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<1xi8>
      vector.print %extracted : i8
    }
    return
  }
}

// CHECK: 0
