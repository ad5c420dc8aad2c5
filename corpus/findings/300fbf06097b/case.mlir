// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2721551450
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<(d0)[s0] : (-(d0 - s0) - 201 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.if #set(%arg1)[%arg0] {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
