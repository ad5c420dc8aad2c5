// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<3xf32>, %arg3: vector<2xf32>, %arg4: index) {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<2xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
    affine.parallel (%arg5, %arg6, %arg7) = (3, 0, 1) to (symbol(%arg4), 2, 3) step (2, 1, 1) {
      %c0 = arith.constant 0 : index
      %1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<3xf32>
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %cst_0 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
    %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf32>
    %cst_2 = arith.constant 1.000000e+00 : f32
    %cst_3 = arith.constant 2.000000e+00 : f32
    %0 = vector.from_elements %cst_2, %cst_3 : vector<2xf32>
    %c9 = arith.constant 9 : index
    call @f0(%cst, %cst_0, %cst_1, %0, %c9) : (tensor<2xf32>, tensor<2x3xf32>, tensor<3xf32>, vector<2xf32>, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<3xf32>`
