// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %arg0) -> (tensor<2x2x2xi8>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg1 into %arg5[0, 0, %arg2] [2, 2, 1] [1, 1, 1] : tensor<2x2xi8> into tensor<2x2x2xi8>
        }
      }
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi8>
    %c1 = arith.constant 1 : index
    call @f0(%cst, %cst_0, %c1) : (tensor<2x2x2xi8>, tensor<2x2xi8>, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: in one of the runs that are possible since unordered iterations access one element, data race in the 'memref.copy' made from `tensor.parallel_insert_slice %arg1 into %arg5[0, 0, %arg2] [2, 2, 1] [1, 1, 1] : tensor<2x2xi8> into tensor<2x2x2xi8>`
