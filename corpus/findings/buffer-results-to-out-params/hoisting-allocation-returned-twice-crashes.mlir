// regionfuzz-fault: version=1
// fault: Hoisting an allocation that is returned twice crashes.

// -----
// regionfuzz: version=1 subject=mlir/buffer-results-to-out-params seed=1798956643
// id: "d04260514c00"
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-results-to-out-params"
// pass: "buffer-results-to-out-params"
// pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions hoist-static-allocs=true})"
// blame: "mlir::bufferization::promoteBufferResultsToOutParams"
// function: "mlir::bufferization::promoteBufferResultsToOutParams"
// source: "BufferResultsToOutParams.cpp (MLIRBufferizationTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-results-to-out-params"
// signature.code: "mlir::bufferization::promoteBufferResultsToOutParams"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::promoteBufferResultsToOutParams"
// signature.context: ["memref.alloc","option hoist-static-allocs=true","option modify-public-functions"]
// signature.exact: true
module {
  func.func @f0() -> (memref<2x2xi8>, memref<2x2xi8>) {
    %alloc = memref.alloc() {alignment = 1 : i64} : memref<2x2xi8>
    return %alloc, %alloc : memref<2x2xi8>, memref<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-results-to-out-params{modify-public-functions hoist-static-allocs=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
