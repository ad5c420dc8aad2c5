// regionfuzz-fault: version=1
// fault: Swapping a transpose with the broadcast of a tensor of rank 0 runs out of memory.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2863135983
// id: "04547eabcfaa"
// kind: "hang"
// property: "terminates"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{max-num-rewrites=1 max-iterations=2})"
// blame: "mlir::verify"
// source: "Verifier.cpp (MLIRIR)"
// ops: 8
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "canonicalize"
// signature.code: "mlir::verify"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<2x1xi32>, %arg2: tensor<1x2xi32>, %arg3: tensor<2x1xi32>) -> tensor<2x1xi32> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<i32>) outs(%arg3 : tensor<2x1xi32>) dimensions = [0, 1]
    %transposed = linalg.transpose ins(%broadcasted : tensor<2x1xi32>) outs(%arg2 : tensor<1x2xi32>) permutation = [1, 0]
    %transposed_0 = linalg.transpose ins(%transposed : tensor<1x2xi32>) outs(%arg1 : tensor<2x1xi32>) permutation = [1, 0]
    return %transposed_0 : tensor<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{max-num-rewrites=1 max-iterations=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
