// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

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
