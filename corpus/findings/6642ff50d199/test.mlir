// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

#set = affine_set<()[s0] : (-(s0 mod 6 + s0) + 5 >= 0)>
module {
  func.func private @f0(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}
