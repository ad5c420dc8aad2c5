// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-vector-unrolling-patterns))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<4xi8>, %arg1: vector<2xi8>, %arg2: vector<2xi8>, %arg3: vector<4x4xi8>) -> vector<4xi8> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [0], strides = [1]} : vector<2xi8> into vector<4xi8>
    %1 = vector.insert_strided_slice %arg2, %0 {offsets = [1], strides = [1]} : vector<2xi8> into vector<4xi8>
    %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %1, %arg3, %0 : vector<4xi8>, vector<4x4xi8> into vector<4xi8>
    return %2 : vector<4xi8>
  }
  func.func @main() {
    %c-128_i8 = arith.constant -128 : i8
    %c4_i8 = arith.constant 4 : i8
    %c127_i8 = arith.constant 127 : i8
    %c8_i8 = arith.constant 8 : i8
    %0 = vector.from_elements %c-128_i8, %c4_i8, %c127_i8, %c8_i8 : vector<4xi8>
    %c5_i8 = arith.constant 5 : i8
    %1 = vector.from_elements %c-128_i8, %c5_i8 : vector<2xi8>
    %c51_i8 = arith.constant 51 : i8
    %c-2_i8 = arith.constant -2 : i8
    %2 = vector.from_elements %c51_i8, %c-2_i8 : vector<2xi8>
    %c24_i8 = arith.constant 24 : i8
    %c27_i8 = arith.constant 27 : i8
    %c-68_i8 = arith.constant -68 : i8
    %c0_i8 = arith.constant 0 : i8
    %c-122_i8 = arith.constant -122 : i8
    %c-120_i8 = arith.constant -120 : i8
    %c17_i8 = arith.constant 17 : i8
    %3 = vector.from_elements %c127_i8, %c127_i8, %c24_i8, %c27_i8, %c-2_i8, %c127_i8, %c-128_i8, %c-68_i8, %c-128_i8, %c-128_i8, %c127_i8, %c0_i8, %c-122_i8, %c-120_i8, %c17_i8, %c0_i8 : vector<4x4xi8>
    %4 = call @f0(%0, %1, %2, %3) : (vector<4xi8>, vector<2xi8>, vector<2xi8>, vector<4x4xi8>) -> vector<4xi8>
    %5 = vector.extract %4[0] : i8 from vector<4xi8>
    vector.print %5 : i8
    %6 = vector.extract %4[1] : i8 from vector<4xi8>
    vector.print %6 : i8
    %7 = vector.extract %4[2] : i8 from vector<4xi8>
    vector.print %7 : i8
    %8 = vector.extract %4[3] : i8 from vector<4xi8>
    vector.print %8 : i8
    return
  }
}

// CHECK: -11
// CHECK: 50
// CHECK: 1
// CHECK: -2
