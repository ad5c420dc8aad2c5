// regionfuzz-fault: version=1
// fault: A shared output of `scf.forall` is replaced by its constant first value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=2245909589
// id: "f1ae44de2246"
// aliases: ["0a78365de409"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "may only insert into an output block argument"
// signature.context: ["scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>) {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %cst) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg2[%arg1] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=1580383979
// id: "365afad13bfe"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "may only insert into an output block argument"
// signature.context: ["a branch","scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: tensor<1xi32>) {
    cf.switch %arg0 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %cst) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
