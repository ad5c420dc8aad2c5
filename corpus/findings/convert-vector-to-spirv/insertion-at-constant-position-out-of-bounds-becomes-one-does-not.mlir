// regionfuzz-fault: version=1
// fault: An insertion at a constant position that is out of bounds becomes one that does not verify.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=2253010608
// id: "eaf8f5c06929"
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
// signature.symptom: "index _ out of bounds for _"
// signature.context: ["vector.insert"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2xi32>) {
    %c-1_i32 = arith.constant -1 : i32
    %c2 = arith.constant 2 : index
    %0 = vector.insert %c-1_i32, %arg0 [%c2] : i32 into vector<2xi32>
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
