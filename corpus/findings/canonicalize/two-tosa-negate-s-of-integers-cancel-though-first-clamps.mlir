// regionfuzz-fault: version=1
// fault: Two `tosa.negate`s of integers cancel, though the first clamps the smallest value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=279649609
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "4b2a57af1440"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// blame: "fold of 'tosa.reduce_min'"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.reduce_min'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.negate","tosa.reduce_min"]
module {
  func.func @f0(%arg0: tensor<2x1xi32> {regionfuzz.value = dense<[[0], [-2147483648]]> : tensor<2x1xi32>}) -> tensor<2x1xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    %2 = tosa.reduce_min %1 {axis = 1 : i32} : (tensor<2x1xi32>) -> tensor<2x1xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.negate %2, %3, %3 : (tensor<2x1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x1xi32>
    return %4 : tensor<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-arith seed=2067700614
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "24fde1d19067"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-to-arith"
// pass: "tosa-to-arith"
// pipeline: "builtin.module(tosa-to-arith)"
// blame: "fold of 'tosa.slice'"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.slice'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.const_shape","tosa.negate","tosa.slice"]
module {
  func.func @f0(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, 0], [1, -142436662]], [[2147483647, -2147483648], [-2147483642, 0]]]> : tensor<2x2x2xi32>}) -> tensor<2x2x2xi32> attributes {regionfuzz.environment = 1 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    %2 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %3 = tosa.const_shape  {values = dense<0> : tensor<3xindex>} : () -> !tosa.shape<3>
    %4 = tosa.slice %1, %2, %3 : (tensor<2x2x2xi32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<2x2x2xi32>
    %5 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %6 = tosa.negate %4, %5, %5 : (tensor<2x2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2x2xi32>
    return %6 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1324816739
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "3e1174b9eb6d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'arith.minsi'"
// function: "mlir::arith::MinSIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.minsi'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.minsi","tosa.const","tosa.negate"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<[1, -2147483648]> : tensor<2xi32>}) -> tensor<2xi32> attributes {regionfuzz.environment = 5 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %2 = arith.minsi %1, %1 : tensor<2xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.negate %2, %3, %3 : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    return %4 : tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=3277893911
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "7149d882460a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// blame: "fold of 'tosa.reduce_product'"
// function: "mlir::tosa::ReduceProductOp::fold"
// source: "TosaCanonicalizations.cpp (MLIRTosaDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.reduce_product'"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["tosa.const","tosa.negate","tosa.reduce_product"]
module {
  func.func @f0(%arg0: tensor<1x2xi32> {regionfuzz.value = dense<[[-2147483648, 0]]> : tensor<1x2xi32>}) -> tensor<1x2xi32> attributes {regionfuzz.environment = 15 : i64} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = tosa.negate %arg0, %0, %0 : (tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xi32>
    %2 = tosa.reduce_product %1 {axis = 0 : i32} : (tensor<1x2xi32>) -> tensor<1x2xi32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = tosa.negate %2, %3, %3 : (tensor<1x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2xi32>
    return %4 : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
