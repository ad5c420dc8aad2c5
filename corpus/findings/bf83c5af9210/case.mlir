// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2059995949
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<1xi1>, %arg1: vector<2xi16>) -> i16 {
    %0 = vector.extract_strided_slice %arg1 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi16> to vector<1xi16>
    %1 = arith.select %arg0, %0, %0 : vector<1xi1>, vector<1xi16>
    %2 = vector.extract %1[0] : i16 from vector<1xi16>
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
