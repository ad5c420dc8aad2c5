// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (-(d0 floordiv 2) >= 0, d0 ceildiv 8 >= 0)>
module {
  func.func @f0(%arg0: i1) {
    affine.for %arg1 = 1 to 2 step 2 {
      scf.if %arg0 {
        affine.if #set(%arg1) {
        } else {
        }
      } else {
      }
    }
    return
  }
}
