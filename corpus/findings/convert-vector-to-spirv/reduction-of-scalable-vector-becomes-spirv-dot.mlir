// regionfuzz-fault: version=1
// fault: A reduction of a scalable vector becomes a `spirv.Dot`.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=3173727613
// id: "4e37bd6b8c7c"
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
// signature.symptom: "operand #_ must be fixed-length vector of _/_/_-bit float or BFloat_ values of length _/_/_/_/_, but got _"
// signature.context: ["vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<[2]xf32>) {
    %0 = vector.reduction <add>, %arg0 : vector<[2]xf32> into f32
    return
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
