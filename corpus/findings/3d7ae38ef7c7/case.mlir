// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=1997532935
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<8x2xi8>, %arg1: vector<2x1xi8>) -> vector<8x1xi16> {
    %0 = vector.insert_strided_slice %arg1, %arg0 {offsets = [3, 0], strides = [1, 1]} : vector<2x1xi8> into vector<8x2xi8>
    %1 = vector.bitcast %0 : vector<8x2xi8> to vector<8x1xi16>
    return %1 : vector<8x1xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
