// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=3649947689
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
