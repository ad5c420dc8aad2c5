// regionfuzz: version=1 subject=pipeline seed=0
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f(%arg0: index) -> index {
    %0 = math.ctlz %arg0 : index
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(math-expand-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
