// regionfuzz-fault: version=1
// fault: The counter of an unsigned loop gets the range of a signed one.

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=57442694
// id: "970286375d4e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = scf.for unsigned %arg0 = %c9223372036854775802 to %idx-9223372036854775803 step %c1 iter_args(%arg1 = %idx1) -> (index) {...}`"
// firstDifference.expected: "-9223372036854775804"
// firstDifference.after: "`%c1 = arith.constant 1 : index`"
// firstDifference.actual: "1"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for"]
// signature.conditions: ["a large number","attribute unsignedCmp"]
module {
  func.func @f0() -> index {
    %c9223372036854775802 = arith.constant 9223372036854775802 : index
    %idx-9223372036854775803 = index.constant -9223372036854775803
    %c1 = arith.constant 1 : index
    %idx1 = index.constant 1
    %0 = scf.for unsigned %arg0 = %c9223372036854775802 to %idx-9223372036854775803 step %c1 iter_args(%arg1 = %idx1) -> (index) {
      scf.yield %arg0 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
