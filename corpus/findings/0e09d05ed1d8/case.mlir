// regionfuzz: version=1 subject=mlir/convert-scf-to-emitc seed=3041218627
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: index) {
    scf.while (%arg3 = %arg0) : (index) -> () {
      scf.condition(%arg1)
    } do {
      scf.yield %arg2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
