// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2366716475
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
