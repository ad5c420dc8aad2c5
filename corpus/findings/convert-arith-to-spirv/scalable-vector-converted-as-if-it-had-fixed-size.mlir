// regionfuzz-fault: version=1
// fault: A scalable vector is converted as if it had a fixed size. Also in the other conversions to SPIR-V.

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1876088180
// id: "2ab3e78d2be0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "result #_ must be _/_/_-bit float or BFloat_ or fixed-length vector of _/_/_-bit float or BFloat_ values of length _/_/_/_/_ or Cooperative Matrix of _/_/_-bit float or BFloat_ values, but got _"
// signature.context: ["arith.extf"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<[2]xf16>) -> vector<[2]xf32> {
    %0 = arith.extf %arg0 : vector<[2]xf16> to vector<[2]xf32>
    return %0 : vector<[2]xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2884990672
// id: "5a5207c15766"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "result or element type _ does not match value type _, must be the same or spirv.array"
// signature.exact: true
module {
  func.func @f0() -> vector<[2]xindex> {
    %cst = arith.constant dense<0> : vector<[2]xindex>
    return %cst : vector<[2]xindex>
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

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2196959193
// id: "6136f95287c6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be bool or fixed-length vector of bool values of length _/_/_/_/_, but got _"
// signature.context: ["arith.select"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]xi1>, %arg1: vector<[2]xi8>, %arg2: vector<[2]xi8>) {
    %0 = arith.select %arg0, %arg1, %arg2 : vector<[2]xi1>, vector<[2]xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=3591637584
// id: "b211f745a2c0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// function: "ConvertVectorToSPIRVPass::runOnOperation"
// source: "VectorToSPIRVPass.cpp (MLIRVectorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.symptom: "operand #_ must be _/_/_-bit float or fixed-length vector of _/_/_-bit float values of length _/_/_/_/_, but got _"
// signature.context: ["vector.fma"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]xf32>) -> vector<[2]xf32> {
    %0 = vector.fma %arg0, %arg0, %arg0 : vector<[2]xf32>
    return %0 : vector<[2]xf32>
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
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1033638472
// id: "c3601c9287a3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "result #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["arith.extsi"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]xi4>) -> vector<[2]xi32> {
    %0 = arith.extsi %arg0 : vector<[2]xi4> to vector<[2]xi32>
    return %0 : vector<[2]xi32>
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
