// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (-d0 + 7 == 0, d0 ceildiv 6 >= 0)>
module {
  func.func private @f2(%arg0: index) {
    affine.if #set(%arg0) {
    } else {
    }
    return
  }
}
