// regionfuzz-fault: version=1
// fault: A loop with shared outputs is erased while its results are in use.
// upstream: 108164 133032

// -----
// regionfuzz: version=1 subject=mlir/scf-forall-to-for seed=3552641464
// id: "e5e4b09f3ede"
// aliases: ["1b6713b012c0"]
// kind: "crash"
// property: "references"
// subject: "mlir/scf-forall-to-for"
// pass: "scf-forall-to-for"
// pipeline: "builtin.module(scf-forall-to-for)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-forall-to-for"
// signature.symptom: "an erased value is still in use"
// signature.context: ["scf.forall"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-forall-to-for)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
