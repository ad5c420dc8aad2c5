// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=4164242584
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (5)>
module {
  func.func @f3(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg3)
    %1 = scf.for %arg4 = %idx0 to %0 step %c1 iter_args(%arg5 = %arg0) -> (index) {
      scf.yield %arg2 : index
    }
    return %arg1 : index
  ^bb1:  // no predecessors
    return %1 : index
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
