// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-vector-to-llvm{vector-contract-lowering=llvmintr})' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f3(%arg0: vector<2x2xi8>, %arg1: vector<2x1xi8>, %arg2: vector<1x2xi8>) -> vector<2x1xi8> {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg0, %arg1 : vector<1x2xi8>, vector<2x2xi8> into vector<2x1xi8>
    return %0 : vector<2x1xi8>
  }
  func.func @main() {
    %c70_i8 = arith.constant 70 : i8
    %c127_i8 = arith.constant 127 : i8
    %c2_i8 = arith.constant 2 : i8
    %c-127_i8 = arith.constant -127 : i8
    %0 = vector.from_elements %c70_i8, %c127_i8, %c2_i8, %c-127_i8 : vector<2x2xi8>
    %c3_i8 = arith.constant 3 : i8
    %1 = vector.from_elements %c3_i8, %c127_i8 : vector<2x1xi8>
    %c-69_i8 = arith.constant -69 : i8
    %2 = vector.from_elements %c3_i8, %c-69_i8 : vector<1x2xi8>
    %3 = call @f3(%0, %1, %2) : (vector<2x2xi8>, vector<2x1xi8>, vector<1x2xi8>) -> vector<2x1xi8>
    %4 = vector.extract %3[0, 0] : i8 from vector<2x1xi8>
    vector.print %4 : i8
    %5 = vector.extract %3[1, 0] : i8 from vector<2x1xi8>
    vector.print %5 : i8
    return
  }
}

// CHECK: 75
// CHECK: 55
