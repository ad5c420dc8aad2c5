// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2167313393
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: vector<2xi8>) -> i8 {
    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi8> to vector<1xi8>
    %1 = vector.bitcast %0 : vector<1xi8> to vector<1xi8>
    %2 = vector.extract %1[0] : i8 from vector<1xi8>
    return %2 : i8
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
