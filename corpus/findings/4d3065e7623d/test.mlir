// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<2x2xi8>, %arg3: i8, %arg4: i8) {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg4 : i8
    } -> tensor<2x2xi8>
    scf.parallel (%arg5, %arg6) = (%c2, %c2) to (%c4, %c6) step (%c1, %c2) {
      %cst = arith.constant dense<false> : tensor<2x2xi1>
      %1 = linalg.select ins(%cst, %0, %0 : tensor<2x2xi1>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) -> tensor<2x2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi8>
    %c-1_i8 = arith.constant -1 : i8
    %c8_i8 = arith.constant 8 : i8
    call @f0(%cst, %cst_0, %cst_0, %c-1_i8, %c8_i8) : (tensor<2xi8>, tensor<2x2xi8>, tensor<2x2xi8>, i8, i8) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%1 = linalg.select ins(%cst, %0, %0 : tensor<2x2xi1>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) -> tensor<2x2xi8>`
