// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (-d0 + 1 >= 0)>
module {
  func.func private @f0(%arg0: index) {
    affine.if #set(%arg0) {
    } else {
    }
    return
  }
}
