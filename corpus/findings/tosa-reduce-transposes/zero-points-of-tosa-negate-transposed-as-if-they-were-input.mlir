// regionfuzz-fault: version=1
// fault: The zero points of a `tosa.negate` are transposed as if they were its input.

// -----
// regionfuzz: version=1 subject=mlir/tosa-reduce-transposes seed=2346419441
// id: "a4aa8ba2251c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/tosa-reduce-transposes"
// pass: "tosa-reduce-transposes"
// pipeline: "builtin.module(func.func(tosa-reduce-transposes))"
// function: "TosaReduceTransposes::runOnOperation"
// source: "TosaReduceTransposes.cpp (MLIRTosaTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-reduce-transposes"
// signature.symptom: "operand #_ must be tosa-conformant unranked tensor of unsigned integer or signless integer or floating-point values or tosa-conformant scalar tensor of unsigned integer or signless integer or floating"
// signature.context: ["tosa.const","tosa.negate","tosa.transpose"]
// signature.exact: true
module {
  func.func @f0() -> tensor<2x2xi32> {
    %0 = "tosa.const"() <{values = dense<1> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = tosa.negate %0, %1, %1 : (tensor<2x2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2x2xi32>
    %3 = tosa.transpose %2 {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
    return %3 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-reduce-transposes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
