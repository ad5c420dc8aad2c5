// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: tensor<1xi8>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %splat = tensor.splat %arg0 : tensor<4xi8>
    scf.parallel (%arg4, %arg5) = (%arg2, %c0) to (%c2, %arg1) step (%c1, %c1) {
      %inserted_slice = tensor.insert_slice %arg3 into %splat[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
      scf.reduce 
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %c0_i8 = arith.constant 0 : i8
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %cst = arith.constant dense<-127> : tensor<1xi8>
    call @f0(%c0_i8, %c7, %c1, %cst) : (i8, index, index, tensor<1xi8>) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in the 'memref.copy' made from `%inserted_slice = tensor.insert_slice %arg3 into %splat[3] [1] [1] : tensor<1xi8> into tensor<4xi8>`
