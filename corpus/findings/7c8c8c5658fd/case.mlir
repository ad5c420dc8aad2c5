// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1052451736
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<(d0) : (-d0 + 7 == 0, d0 ceildiv 6 >= 0)>
module {
  func.func private @f2(%arg0: index) {
    affine.if #set(%arg0) {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
