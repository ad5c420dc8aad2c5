// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1025809249
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: i1) {
    %c0 = arith.constant 0 : index
    scf.while (%arg2 = %c0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg0 : index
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
