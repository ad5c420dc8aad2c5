// regionfuzz-fault: version=1
// fault: An op on a scalable vector is unrolled for its smallest size.

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-funcs seed=976868330
// id: "b1c14522fefe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-math-to-funcs"
// pass: "convert-math-to-funcs"
// pipeline: "builtin.module(convert-math-to-funcs)"
// function: "ConvertMathToFuncsPass::runOnOperation"
// source: "MathToFuncs.cpp (MLIRMathToFuncs)"
// firstDifference.before: "`%0 = math.ipowi %cst, %arg0 : vector<[2]xi32>`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`%7 = vector.insert %6, %3 [1] : i32 into vector<[2]xi32>`"
// firstDifference.actual: "0 in element 2"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-funcs"
// signature.symptom: "the result computes something else"
// signature.context: ["math.ipowi"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<[2]xi32> {regionfuzz.value = dense<[0, 2, 3, 1]> : tensor<4xi32>}) -> vector<[2]xi32> attributes {regionfuzz.environment = 6 : i64, regionfuzz.vscale = 2 : i64} {
    %cst = arith.constant dense<1> : vector<[2]xi32>
    %0 = math.ipowi %cst, %arg0 : vector<[2]xi32>
    return %0 : vector<[2]xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-funcs seed=1247812070
// id: "214826a69ded"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-math-to-funcs"
// pass: "convert-math-to-funcs"
// pipeline: "builtin.module(convert-math-to-funcs)"
// function: "ConvertMathToFuncsPass::runOnOperation"
// source: "MathToFuncs.cpp (MLIRMathToFuncs)"
// firstDifference.before: "`%0 = math.fpowi %arg0, %cst : vector<[2]xf64>, vector<[2]xi32>`"
// firstDifference.expected: "nan in element 2"
// firstDifference.after: "`%7 = vector.insert %6, %3 [1] : f64 into vector<[2]xf64>`"
// firstDifference.actual: "0 in element 2"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-funcs"
// signature.symptom: "the result computes something else"
// signature.context: ["math.fpowi"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f1(%arg0: vector<[2]xf64> {regionfuzz.value = dense<[0x7FF8000000000000, 0.000000e+00, 0x7FFA231E59816131, 0xFFFFFFFFFFFFFFFF, 0xFFFFFFFFFFFFFFFF, 1.250000e+00, 4.940660e-324, 1.250000e+00]> : tensor<8xf64>}) -> vector<[2]xf64> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %cst = arith.constant dense<1> : vector<[2]xi32>
    %0 = math.fpowi %arg0, %cst : vector<[2]xf64>, vector<[2]xi32>
    return %0 : vector<[2]xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-funcs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
