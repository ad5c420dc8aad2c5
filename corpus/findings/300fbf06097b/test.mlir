// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-to-emitc)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0)[s0] : (-(d0 - s0) - 201 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.if #set(%arg1)[%arg0] {
    }
    return
  }
}
