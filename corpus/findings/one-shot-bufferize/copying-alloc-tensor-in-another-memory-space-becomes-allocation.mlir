// regionfuzz-fault: version=1
// fault: A copying `alloc_tensor` in another memory space becomes an allocation with a dynamic layout.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3267977098
// id: "03cb0cc98871"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "symbol operand count does not equal memref symbol count: expected _, got _"
// signature.context: ["bufferization.alloc_tensor","option bufferize-function-boundaries"]
// signature.conditions: ["attribute memory_space"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xbf16>) -> tensor<2x2xbf16> {
    %0 = bufferization.alloc_tensor() copy(%arg0) {memory_space} : tensor<2x2xbf16>
    return %0 : tensor<2x2xbf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=397562119
// id: "138392c6b702"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "symbol operand count does not equal memref symbol count: expected _, got _"
// signature.context: ["bufferization.alloc_tensor","bufferization.to_buffer"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %0 = bufferization.alloc_tensor(%arg0) {memory_space = 1 : i32} : tensor<1x2x?xf32>
    %1 = bufferization.to_buffer %0 read_only : tensor<1x2x?xf32> to memref<1x2x?xf32, strided<[?, ?, ?], offset: ?>>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true, memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
