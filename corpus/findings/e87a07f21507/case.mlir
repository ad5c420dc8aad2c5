// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1025809249
// RUN: mlir-opt --run-reproducer %s
#set = affine_set<(d0)[s0] : ((s0 ceildiv 6) mod 2 - 1 >= 0, -(d0 ceildiv 8) + 2 >= 0)>
module {
  func.func @f1(%arg0: index) {
    affine.if #set(%arg0)[%arg0] {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
