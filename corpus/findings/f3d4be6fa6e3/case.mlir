// regionfuzz: version=1 subject=mlir/test-vector-to-vector-lowering seed=3850693842
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<4x1x4xi8>) -> vector<4x1x1xi32> {
    %cst = arith.constant dense<0> : vector<2x1x2xi8>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<2x1x2xi8> into vector<4x1x4xi8>
    %1 = vector.bitcast %0 : vector<4x1x4xi8> to vector<4x1x1xi32>
    return %1 : vector<4x1x1xi32>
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
