// regionfuzz-fault: version=1
// fault: The strided metadata of a buffer is asked for, though its layout is not strided.

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=2760803035
// id: "e89a84e9e7b5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 2
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "operand #_ must be strided memref of any type values, but got _"
// signature.exact: true
#map = affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>
module {
  func.func @f0(%arg0: memref<6xindex, #map>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/chain seed=4034122497
// id: "a6d43bbc557e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/chain"
// pass: "arith-expand,buffer-deallocation-pipeline"
// pipeline: "builtin.module(arith-expand,buffer-deallocation-pipeline)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// ops: 2
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand,buffer-deallocation-pipeline"
// signature.symptom: "operand #_ must be strided memref of any type values, but got _"
// signature.exact: true
#map = affine_map<(d0) -> (d0 floordiv 3, d0 mod 3)>
module {
  func.func @f0(%arg0: memref<5xi8, #map>) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand,buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
