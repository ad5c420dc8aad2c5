// regionfuzz-fault: version=1
// fault: A reduction inside a `vector.mask` is expanded there.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=4014469594
// id: "3b91f689dd68"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// function: "ConvertVectorToSPIRVPass::runOnOperation"
// source: "VectorToSPIRVPass.cpp (MLIRVectorToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi32>, %arg1: vector<2xi1>) -> i32 {
    %0 = vector.mask %arg1 { vector.reduction <add>, %arg0 : vector<2xi32> into i32 } : vector<2xi1> -> i32
    return %0 : i32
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2882106515
// id: "20a05d41d2c3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// function: "ConvertVectorToSPIRVPass::runOnOperation"
// source: "VectorToSPIRVPass.cpp (MLIRVectorToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.symptom: "expects a MaskableOpInterface within the mask region"
// signature.context: ["vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: vector<1xf32>, %arg2: vector<1xi1>) -> f32 {
    %0 = vector.mask %arg2 { vector.reduction <add>, %arg1, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
    return %0 : f32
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
