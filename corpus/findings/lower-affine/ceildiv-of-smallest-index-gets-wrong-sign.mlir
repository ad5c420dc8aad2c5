// regionfuzz-fault: version=1
// fault: `ceildiv` of the smallest index gets the wrong sign.
// upstream: 215696
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/lower-affine seed=2800378626
// id: "5af1ad216f2c"
// aliases: ["62d6ef9f35dd"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/lower-affine"
// pass: "lower-affine"
// pipeline: "builtin.module(lower-affine)"
// function: "LowerAffine::runOnOperation"
// source: "AffineToStandard.cpp (MLIRAffineToStandard)"
// firstDifference.before: "`%0 = affine.max affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 8)>(%c0)[%arg0]`"
// firstDifference.expected: "-1152921504606846976"
// firstDifference.after: "`%9 = arith.select %2, %7, %8 : index`"
// firstDifference.actual: "1152921504606846976"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lower-affine"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.max"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0)[s0] -> ((-d0 + s0) ceildiv 8)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775808 : index}) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.max #map(%c0)[%arg0]
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
