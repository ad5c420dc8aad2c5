// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1337820247
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
