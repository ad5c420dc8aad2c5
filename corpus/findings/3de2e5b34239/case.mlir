// regionfuzz: version=1 subject=mlir/flatten-memref seed=3297043973
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: i8) -> vector<2x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 : memref<2x2xi8>, vector<2x2xi8>
    return %0 : vector<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(flatten-memref)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
