// regionfuzz-fault: version=1
// fault: With the tensor dialect filtered out, `scf.forall` is bufferized and its insertions are not.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1605460410
// id: "5f09824b317e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{dialect-filter=linalg,scf,bufferization})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::scf::IndexSwitchOpInterface>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRSCFTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "may only insert into an output block argument"
// signature.context: ["option dialect-filter=linalg,scf,bufferization","scf.forall","tensor.parallel_insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>) {
    %0 = scf.forall (%arg2) = (0) to (2) step (2) shared_outs(%arg3 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [2] [1] : tensor<2xi32> into tensor<2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{dialect-filter=linalg,scf,bufferization})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
