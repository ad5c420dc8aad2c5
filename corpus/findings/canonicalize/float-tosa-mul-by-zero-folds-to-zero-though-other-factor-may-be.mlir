// regionfuzz-fault: version=1
// fault: A float `tosa.mul` by zero folds to zero, though the other factor may be NaN or infinite.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=4219032156
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "7526a4bdb4b8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-arith-const-to-tosa-const"
// pass: "tosa-arith-const-to-tosa-const"
// pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))"
// blame: "fold of 'tosa.mul'"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.mul'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.mul"]
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[0x7FC00000, 0xFF800000], [5.250000e+00, 3.000000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %0, %1, %2 : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
    %4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %5 = tosa.mul %3, %arg0, %4 : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
    return %5 : tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=1684930865
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "ee07b6eceb4a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-arith-const-to-tosa-const"
// pass: "tosa-arith-const-to-tosa-const"
// pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))"
// blame: "fold of 'tosa.reduce_max'"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.reduce_max'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.mul","tosa.reduce_max"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0() -> tensor<1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %2 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.mul %2, %1, %3 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x1xf32>
    return %4 : tensor<1x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3089317768
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "a456c88d5f62"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'tosa.cast'"
// function: "mlir::tosa::CastOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.cast'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.cast","tosa.mul"]
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[0xFF800000, -0.000000e+00]> : tensor<2xf32>}) -> tensor<2xf32> {
    %cst = arith.constant dense<0> : tensor<2xi16>
    %0 = tosa.cast %cst : (tensor<2xi16>) -> tensor<2xf32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = tosa.mul %arg0, %0, %1 : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
    return %2 : tensor<2xf32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3544437110
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "fadae6480faf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'tosa.select'"
// function: "mlir::tosa::SelectOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.select'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.mul","tosa.select"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[93.15345, 1.000000e+00], [-0.226074219, 0x7FD355DA]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xi1> {regionfuzz.value = dense<[[false, false], [true, true]]> : tensor<2x2xi1>}) -> tensor<2x2xf32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = tosa.select %arg1, %0, %0 : (tensor<2x2xi1>, tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %arg0, %1, %2 : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xi8>) -> tensor<2x2xf32>
    return %3 : tensor<2x2xf32>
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
// regionfuzz: version=1 subject=mlir/tosa-arith-const-to-tosa-const seed=1545319243
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "9516fd264be4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-arith-const-to-tosa-const"
// pass: "tosa-arith-const-to-tosa-const"
// pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))"
// blame: "fold of 'tosa.reduce_sum'"
// function: "mlir::tosa::ReduceSumOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.reduce_sum'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.mul","tosa.reduce_sum"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: tensor<1x2x1xf32> {regionfuzz.value = dense<[[[4.500000e+00], [-2.500000e-01]]]> : tensor<1x2x1xf32>}) -> tensor<1x2x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x2x1xf32>}> : () -> tensor<1x2x1xf32>
    %1 = tosa.reduce_sum %0 {axis = 2 : i32} : (tensor<1x2x1xf32>) -> tensor<1x2x1xf32>
    %2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = tosa.mul %1, %arg0, %2 : (tensor<1x2x1xf32>, tensor<1x2x1xf32>, tensor<1xi8>) -> tensor<1x2x1xf32>
    return %3 : tensor<1x2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
