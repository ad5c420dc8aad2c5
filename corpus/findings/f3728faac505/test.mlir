// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2x2x2xi32>, %arg2: i32) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      %cst = arith.constant dense<0> : tensor<2x2x4xi32>
      %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%cst, %arg0 : tensor<2x2x4xi32>, tensor<2xi32>) outs(%arg1 : tensor<2x2x2xi32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        linalg.yield %arg2 : i32
      } -> tensor<2x2x2xi32>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi32>
    %c8_i32 = arith.constant 8 : i32
    call @f0(%cst, %cst_0, %c8_i32) : (tensor<2xi32>, tensor<2x2x2xi32>, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d`
