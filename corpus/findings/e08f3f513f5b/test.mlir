// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})' %s \
// RUN: | mlir-opt --lower-vector-mask --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: vector<4xf32>, %arg2: vector<4xi1>, %arg3: vector<2x2x2xf32>) -> (tensor<2xf32>, vector<2x2x2xf32>) {
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<-1.000000e+00> : vector<2x2xf32>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg3, %cst, %arg3 : vector<2x2x2xf32>, vector<2x2xf32> into vector<2x2x2xf32>
    %1 = vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%c0] : vector<4xf32>, tensor<2xf32> } : vector<4xi1> -> tensor<2xf32>
    return %1, %0 : tensor<2xf32>, vector<2x2x2xf32>
  }
  func.func @main() {
    %cst = arith.constant dense<2.500000e+00> : tensor<2xf32>
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 2.000000e+00 : f32
    %cst_2 = arith.constant 3.000000e+00 : f32
    %cst_3 = arith.constant 4.000000e+00 : f32
    %0 = vector.from_elements %cst_0, %cst_1, %cst_2, %cst_3 : vector<4xf32>
    %false = arith.constant false
    %1 = vector.from_elements %false, %false, %false, %false : vector<4xi1>
    %cst_4 = arith.constant 5.000000e+00 : f32
    %cst_5 = arith.constant 6.000000e+00 : f32
    %cst_6 = arith.constant 7.000000e+00 : f32
    %cst_7 = arith.constant 8.000000e+00 : f32
    %2 = vector.from_elements %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7 : vector<2x2x2xf32>
    %3:2 = call @f0(%cst, %0, %1, %2) : (tensor<2xf32>, vector<4xf32>, vector<4xi1>, vector<2x2x2xf32>) -> (tensor<2xf32>, vector<2x2x2xf32>)
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %3#0, %c0 : tensor<2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %3#0[%arg0] : tensor<2xf32>
      vector.print %extracted : f32
    }
    %4 = vector.extract %3#1[0, 0, 0] : f32 from vector<2x2x2xf32>
    vector.print %4 : f32
    %5 = vector.extract %3#1[0, 0, 1] : f32 from vector<2x2x2xf32>
    vector.print %5 : f32
    %6 = vector.extract %3#1[0, 1, 0] : f32 from vector<2x2x2xf32>
    vector.print %6 : f32
    %7 = vector.extract %3#1[0, 1, 1] : f32 from vector<2x2x2xf32>
    vector.print %7 : f32
    %8 = vector.extract %3#1[1, 0, 0] : f32 from vector<2x2x2xf32>
    vector.print %8 : f32
    %9 = vector.extract %3#1[1, 0, 1] : f32 from vector<2x2x2xf32>
    vector.print %9 : f32
    %10 = vector.extract %3#1[1, 1, 0] : f32 from vector<2x2x2xf32>
    vector.print %10 : f32
    %11 = vector.extract %3#1[1, 1, 1] : f32 from vector<2x2x2xf32>
    vector.print %11 : f32
    return
  }
}

// CHECK: 2.5
// CHECK: 2.5
// CHECK: -2
// CHECK: -1
// CHECK: -4
// CHECK: -3
// CHECK: -6
// CHECK: -5
// CHECK: -8
// CHECK: -7

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: element 0 of result 1 is -3, not -2
