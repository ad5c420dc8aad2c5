// regionfuzz-fault: version=1
// fault: The bound of a `create_mask` is cut to 32 bits.
// upstream: 113689 188782

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=1636768679
// id: "1717b6a398c3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "VectorCreateMaskOpConversion"
// function: "VectorCreateMaskOpConversion::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.create_mask %arg0 : vector<2xi1>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%5 = arith.cmpi sgt, %4, %cst : vector<2xi32>`"
// firstDifference.actual: "-1 in element 0"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorCreateMaskOpConversion"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.create_mask"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -5337961233947685996 : index}) -> vector<2xi1> attributes {regionfuzz.environment = 5 : i64} {
    %0 = vector.create_mask %arg0 : vector<2xi1>
    return %0 : vector<2xi1>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
