// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (3 >= 0)>
module {
  func.func @f1(%arg0: index, %arg1: i1) {
    affine.if #set(%arg0) {
      cf.assert %arg1, "in range"
    } else {
    }
    return
  }
}
