// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) -> i16 {
    %c2_i16 = arith.constant 2 : i16
    %0 = affine.min #map(%arg0)
    %1 = arith.index_castui %arg0 : index to i16
    %2 = arith.floordivsi %1, %c2_i16 : i16
    return %2 : i16
  }
}
