// regionfuzz: version=1 subject=pipeline seed=0
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f(%arg0: tensor<1x2xi16>) -> tensor<?x2xi16> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1x2xi16>) -> tensor<?x2xi16>
    return %0 : tensor<?x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
