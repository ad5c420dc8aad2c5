// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3407029580
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: vector<2x2xi1>, %arg1: tensor<?x?xi8>) {
    %0 = vector.mask %arg0 { vector.yield %arg1 : tensor<?x?xi8> } : vector<2x2xi1> -> tensor<?x?xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
