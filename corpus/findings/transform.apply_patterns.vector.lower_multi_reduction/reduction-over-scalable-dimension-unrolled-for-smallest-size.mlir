// regionfuzz-fault: version=1
// fault: A reduction over a scalable dimension is unrolled for its smallest size.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=585088647
// id: "f59a9088fb36"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_multi_reduction: TwoDimMultiReductionToElementWise"
// function: "TwoDimMultiReductionToElementWise::matchAndRewrite"
// source: "LowerVectorMultiReduction.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.multi_reduction <add>, %arg0, %cst [0, 1] : vector<2x[2]xf64> to f64`"
// firstDifference.expected: "17.75"
// firstDifference.after: "`%10 = vector.extract %9[0] : f64 from vector<1xf64>`"
// firstDifference.actual: "8.5"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TwoDimMultiReductionToElementWise"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.multi_reduction"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f1(%arg0: vector<2x[2]xf64> {regionfuzz.value = dense<[[4.750000e+00, 1.500000e+00, 1.250000e+00, 0.000000e+00], [3.750000e+00, 1.000000e+00, 4.000000e+00, 5.000000e-01]]> : tensor<2x4xf64>}) -> f64 attributes {regionfuzz.environment = 2 : i64, regionfuzz.vscale = 2 : i64} {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = vector.multi_reduction <add>, %arg0, %cst [0, 1] : vector<2x[2]xf64> to f64
    return %0 : f64
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_multi_reduction
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3179555916
// id: "dae0b72185d9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_multi_reduction: TwoDimMultiReductionToReduction"
// function: "TwoDimMultiReductionToReduction::matchAndRewrite"
// source: "LowerVectorMultiReduction.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.multi_reduction <minsi>, %arg0, %cst [0, 2] : vector<2x[2]x2xi32> to vector<[2]xi32>`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`%7 = vector.insert %6, %4 [1] : i32 into vector<[2]xi32>`"
// firstDifference.actual: "0 in element 2"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "TwoDimMultiReductionToReduction"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.multi_reduction"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<2x[2]x2xi32> {regionfuzz.value = dense<[[[6, 3], [8, 255], [7, 9], [1599186450, 3]], [[7, -307149629], [1583504271, 5], [7, 1], [464936229, 2]]]> : tensor<2x4x2xi32>}) -> vector<[2]xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %cst = arith.constant dense<6> : vector<[2]xi32>
    %0 = vector.multi_reduction <minsi>, %arg0, %cst [0, 2] : vector<2x[2]x2xi32> to vector<[2]xi32>
    return %0 : vector<[2]xi32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3616794907
// id: "4f5f3ac2b2a7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.vector.lower_multi_reduction: fold of 'vector.extract'"
// function: "mlir::vector::ExtractOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%1 = vector.multi_reduction <or>, %0, %arg2 [0, 1] : vector<2x[4]xi32> to i32`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%32 = vector.reduction <or>, %31, %arg2 : vector<[8]xi32> into i32`"
// firstDifference.actual: "-470607795"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract'"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.multi_reduction"]
// signature.conditions: ["a large number","a scalable vector"]
module {
  func.func @f0(%arg0: vector<2x[4]x2xi32> {regionfuzz.value = dense<[[[-2147483648, -303810809], [6, -470607796], [974676938, 2147483647], [227423446, 2147483647], [7, 1722556570], [-2147483647, 128], [9597765, 6], [503519954, -2147483648], [-1, -1783153849], [-639835096, 1], [1, 1], [4, -980876459], [2147483647, 1], [-2147483648, 1963313182], [-2147483648, -1818751382], [-1533761890, 5]], [[719966476, 256], [2147483647, 0], [8, -2147483648], [-2147483648, 2], [255, 4], [255, 1417972332], [-644789162, 7], [7, -2147483642], [4, -2147483648], [7, 3], [5, 4], [2147483647, -1], [256, -1277072430], [-2147483648, 129], [1, 2147483647], [-2147483648, 527812545]]]> : tensor<2x16x2xi32>}, %arg1: vector<2x[4]xi32> {regionfuzz.value = dense<[[-1, 8, -2147483647, 8, 0, 544155852, -2, 1, 1915968775, -1569006383, 3, -2147483648, 9, 1451315325, 917980071, -565342637], [-2147483647, 5, 904331805, 128, -586037231, 0, -1040200012, -2147483648, 2, -2147483647, 128, 2, 1, 255, 129, 2147483647]]> : tensor<2x16xi32>}, %arg2: i32 {regionfuzz.value = 5 : i32}) -> i32 attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %0 = vector.multi_reduction <minsi>, %arg0, %arg1 [2] : vector<2x[4]x2xi32> to vector<2x[4]xi32>
    %1 = vector.multi_reduction <or>, %0, %arg2 [0, 1] : vector<2x[4]xi32> to i32
    return %1 : i32
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.lower_multi_reduction lowering_strategy = innerreduction
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
