// regionfuzz-fault: version=1
// fault: A masked `multi_reduction` of one element ignores its mask.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2052757443
// id: "21eb73a3b237"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ElideUnitDimsInMultiDimReduction"
// function: "ElideUnitDimsInMultiDimReduction"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.mask %cst_0 { vector.multi_reduction <mul>, %arg0, %cst [0, 1] : vector<1xf64> to f64 } : vector<1xi1> -> f64`"
// firstDifference.expected: "3"
// firstDifference.after: "`%0 = vector.extract %arg0[0] : f64 from vector<1xf64>`"
// firstDifference.actual: "-1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ElideUnitDimsInMultiDimReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.multi_reduction"]
module {
  func.func @f0(%arg0: vector<1xf64> {regionfuzz.value = dense<-1.000000e+00> : tensor<1xf64>}) -> f64 {
    %cst = arith.constant 3.000000e+00 : f64
    %cst_0 = arith.constant dense<false> : vector<1xi1>
    %0 = vector.mask %cst_0 { vector.multi_reduction <mul>, %arg0, %cst [0, 1] : vector<1xf64> to f64 } : vector<1xi1> -> f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1149795082
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "503acf339f29"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ElideUnitDimsInMultiDimReduction"
// function: "ElideUnitDimsInMultiDimReduction"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ElideUnitDimsInMultiDimReduction"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.cast","vector.mask","vector.multi_reduction"]
module {
  func.func @f0(%arg0: tensor<1xf32> {regionfuzz.value = dense<-0.000000e+00> : tensor<1xf32>}, %arg1: vector<1xf32> {regionfuzz.value = dense<1.000000e+00> : tensor<1xf32>}, %arg2: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}, %arg3: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %0 = tosa.cast %arg0 : (tensor<1xf32>) -> tensor<1xi32>
    %1 = vector.mask %arg2 { vector.multi_reduction <add>, %arg1, %arg3 [0] : vector<1xf32> to f32 } : vector<1xi1> -> f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
