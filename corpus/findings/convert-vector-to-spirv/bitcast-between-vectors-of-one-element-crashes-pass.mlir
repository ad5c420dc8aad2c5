// regionfuzz-fault: version=1
// fault: A bitcast between vectors of one element crashes the pass.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2167313393
// id: "b065bd2c9a1e"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["vector.bitcast","vector.extract","vector.extract_strided_slice"]
// signature.exact: true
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

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2059995949
// id: "bf83c5af9210"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.select","vector.extract","vector.extract_strided_slice"]
// signature.exact: true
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
