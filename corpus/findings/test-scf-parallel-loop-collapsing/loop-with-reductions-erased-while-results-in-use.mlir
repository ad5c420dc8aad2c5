// regionfuzz-fault: version=1
// fault: A loop with reductions is erased while its results are in use.

// -----
// regionfuzz: version=1 subject=mlir/test-scf-parallel-loop-collapsing seed=146079144
// id: "58829ab3113f"
// kind: "crash"
// property: "references"
// subject: "mlir/test-scf-parallel-loop-collapsing"
// pass: "test-scf-parallel-loop-collapsing"
// pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=1,0})"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-scf-parallel-loop-collapsing"
// signature.symptom: "an erased value is still in use"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.parallel (%arg2, %arg3) = (%c0, %c0_1) to (%c1, %c1_2) step (%c1_0, %c1_3) init (%c1_i32) -> i32 {
      scf.reduce(%arg1 : i32) {
      ^bb0(%arg4: i32, %arg5: i32):
        scf.reduce.return %arg0 : i32
      }
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-scf-parallel-loop-collapsing{collapsed-indices-0=1,0})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
