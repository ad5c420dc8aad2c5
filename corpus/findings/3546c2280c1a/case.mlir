// regionfuzz: version=1 subject=mlir/canonicalize seed=2347930492
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<8xf64>, %arg1: index, %arg2: index) {
    %idx0 = index.constant 0
    %0:2 = affine.delinearize_index %arg1 into (%idx0) : index, index
    %1 = arith.index_castui %0#0 : index to i32
    %2 = arith.sitofp %1 : i32 to f64
    affine.store %2, %arg0[%arg2] : memref<8xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
