// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3989056405
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<()[s0] -> (0)>
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) {
    %idx-1 = index.constant -1
    affine.for %arg3 = #map()[%arg1] to %arg0 {
      %0 = index.sub %arg2, %idx-1
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
