// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0)[s0] : ((s0 ceildiv 6) mod 2 - 1 >= 0, -(d0 ceildiv 8) + 2 >= 0)>
module {
  func.func @f1(%arg0: index) {
    affine.if #set(%arg0)[%arg0] {
    }
    return
  }
}
