// regionfuzz-fault: version=1
// fault: A masked `maximumf` reduction fills its lanes with the smallest negative number, and not the lowest.
// upstream: 222275 221658

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1086696378
// id: "c7e445fc1b98"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// firstDifference.before: "`%0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf16> into f16 } : vector<2xi1> -> f16`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<2xf16>) -> f16`"
// firstDifference.actual: "-5.9604645e-08"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.reduction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: vector<2xf16> {regionfuzz.value = dense<[-1.000000e+00, 2.000000e+00]> : tensor<2xf16>}, %arg1: vector<2xi1> {regionfuzz.value = dense<[true, false]> : tensor<2xi1>}) -> f16 attributes {regionfuzz.environment = 5 : i64} {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf16> into f16 } : vector<2xi1> -> f16
    return %0 : f16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=352352627
// id: "28cb87ceff86"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`%0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf64> into f64 } : vector<2xi1> -> f64`"
// firstDifference.expected: "-2.2250738585072014e-308"
// firstDifference.after: "`%2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<2xf64>) -> f64`"
// firstDifference.actual: "-5e-324"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.mask","vector.reduction"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: vector<2xf64> {regionfuzz.value = dense<[-5.500000e+00, -2.2250738585072014E-308]> : tensor<2xf64>}, %arg1: vector<2xi1> {regionfuzz.value = dense<[false, true]> : tensor<2xi1>}) -> f64 attributes {regionfuzz.environment = 11 : i64} {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<2xf64> into f64 } : vector<2xi1> -> f64
    return %0 : f64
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
