// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=1636768679
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = -5337961233947685996 : index}) -> vector<2xi1> attributes {regionfuzz.environment = 5 : i64} {
    %0 = vector.create_mask %arg0 : vector<2xi1>
    return %0 : vector<2xi1>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
