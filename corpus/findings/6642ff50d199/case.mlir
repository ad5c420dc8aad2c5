// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=345905552
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<()[s0] : (-(s0 mod 6 + s0) + 5 >= 0)>
module {
  func.func private @f0(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
