// regionfuzz-fault: version=1
// fault: After blocks are merged, an argument is replaced by the constant of another.
// upstream: 188992

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=2074754399
// id: "443cfdbcb27d"
// aliases: ["b60c07fa5237"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// function: "mlir::simplifyRegions"
// source: "RegionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "2"
// firstDifference.after: "`%c3_i32 = arith.constant 3 : i32`"
// firstDifference.actual: "3"
// ops: 7
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "int-range-optimizations"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}, %arg1: i1 {regionfuzz.value = true}, %arg2: i32 {regionfuzz.value = 2 : i32}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg2 : i32
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%c3_i32 : i32)
  ^bb3(%0: i32):  // pred: ^bb2
    cf.br ^bb4(%arg0 : i32)
  ^bb4(%1: i32):  // pred: ^bb3
    return %1 : i32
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
