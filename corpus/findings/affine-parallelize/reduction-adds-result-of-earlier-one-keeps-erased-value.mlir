// regionfuzz-fault: version=1
// fault: A reduction that adds the result of an earlier one keeps the erased value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2752021410
// id: "8965fb6d8230"
// aliases: ["1d98c80ff97c"]
// kind: "crash"
// property: "references"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for","option parallel-reductions=true"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (i32) {
      %2 = arith.addi %arg3, %arg1 : i32
      affine.yield %2 : i32
    }
    %1 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (i32) {
      %2 = arith.addi %arg3, %0 : i32
      affine.yield %2 : i32
    }
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
