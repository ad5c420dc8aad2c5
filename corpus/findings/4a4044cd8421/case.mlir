// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=3680441941
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<()[s0] : (-(s0 floordiv 4) == 0)>
module {
  func.func @f2(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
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
