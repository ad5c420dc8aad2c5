// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=1087376138
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (2)>
#map1 = affine_map<(d0) -> (8)>
#map2 = affine_map<(d0) -> (11)>
module {
  func.func @f0(%arg0: i8, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %0 = affine.min #map(%c2)
    scf.for %arg2 = %c2 to %0 step %c3 {
      %1 = affine.min #map1(%arg2)
      scf.for %arg3 = %c-1 to %1 step %c2 {
        %2 = affine.min #map2(%arg1)
        %3:2 = scf.for %arg4 = %c2 to %2 step %c3 iter_args(%arg5 = %arg0, %arg6 = %arg3) -> (i8, index) {
          scf.yield %arg5, %arg2 : i8, index
        }
        %4 = arith.index_castui %3#0 : i8 to index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
