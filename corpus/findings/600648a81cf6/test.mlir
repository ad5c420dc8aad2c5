// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

#set = affine_set<()[s0] : (-(s0 floordiv 4) == 0)>
module {
  func.func @f2(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}
