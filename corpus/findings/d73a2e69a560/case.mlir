// regionfuzz: version=1 subject=mlir/convert-cf-to-llvm seed=346507073
// RUN: mlir-opt --run-reproducer %s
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

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
