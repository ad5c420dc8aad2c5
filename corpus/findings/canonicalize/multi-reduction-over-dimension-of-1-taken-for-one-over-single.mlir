// regionfuzz-fault: version=1
// fault: A `multi_reduction` over a dimension of `[1]` is taken for one over a single element.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=117782407
// id: "ddc280654046"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ElideUnitDimsInMultiDimReduction"
// source: "XeGPUToXeVM.cpp (MLIRXeGPUToXeVM)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ElideUnitDimsInMultiDimReduction"
// signature.symptom: "has different number of scalable dims at source _ and result _"
// signature.context: ["vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: vector<2x2x[1]xi32>) -> vector<2x2xi32> {
    %0 = vector.multi_reduction <mul>, %arg1, %arg0 [2] : vector<2x2x[1]xi32> to vector<2x2xi32>
    return %0 : vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/inline seed=2675756783
// id: "a42e1e3f5f2c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/inline"
// pass: "inline"
// pipeline: "builtin.module(inline)"
// blame: "ElideUnitDimsInMultiDimReduction"
// function: "ElideUnitDimsInMultiDimReduction"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<[1]xf64> to f64`"
// firstDifference.expected: "2.192790369474955"
// firstDifference.after: "`%1 = arith.addf %arg0, %0 : f64`"
// firstDifference.actual: "2.442790369474955"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ElideUnitDimsInMultiDimReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.multi_reduction"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f1(%arg0: f64 {regionfuzz.value = 2.6927903694749551 : f64}, %arg1: vector<[1]xf64> {regionfuzz.value = dense<-2.500000e-01> : tensor<2xf64>}) -> f64 attributes {regionfuzz.environment = 3 : i64, regionfuzz.vscale = 2 : i64} {
    %0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<[1]xf64> to f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
