// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=1560281642
#map = affine_map<(d0) -> (6)>
module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: index) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg2)
    %1 = scf.for %arg3 = %c0 to %0 step %c1 iter_args(%arg4 = %arg0) -> (i8) {
      scf.yield %arg1 : i8
    }
    return %1 : i8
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
