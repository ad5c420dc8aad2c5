// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=161296375
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<()[s0] -> (s0)>
#set = affine_set<(d0) : ((d0 ceildiv 6) floordiv 2 + 1 >= 0)>
module {
  func.func private @f2(%arg0: index) {
    %0 = affine.apply #map()[%arg0]
    affine.if #set(%0) {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
