// regionfuzz-fault: version=1
// fault: The smallest index becomes a static bound of `scf.forall`, where it stands for a dynamic one.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3380648097
// id: "53c13de6f1f5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "ForallOpControlOperandsFolder"
// function: "ForallOpControlOperandsFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForallOpControlOperandsFolder"
// signature.symptom: "expected _ dynamic upper bound values"
// signature.context: ["scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["a large number"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: index, %arg2: tensor<?xi32>) -> tensor<?xi32> {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = scf.forall (%arg3) in (%idx-9223372036854775808) shared_outs(%arg4 = %arg2) -> (tensor<?xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg4[%arg1] [2] [1] : tensor<2xi32> into tensor<?xi32>
      }
    }
    return %0 : tensor<?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
