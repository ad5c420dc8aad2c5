// regionfuzz-fault: version=1
// fault: Folding a copy of a constant of rank 0 as a transpose crashes.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fuse-elementwise-ops seed=971798841
// id: "acd1b1ae15b9"
// kind: "crash"
// property: "survives"
// subject: "mlir/linalg-fuse-elementwise-ops"
// pass: "linalg-fuse-elementwise-ops"
// pipeline: "builtin.module(linalg-fuse-elementwise-ops)"
// blame: "FoldConstantTranspose"
// function: "FoldConstantTranspose"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldConstantTranspose"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<f32>) -> tensor<f32> {
    %cst = arith.constant dense<3.000000e+00> : tensor<f32>
    %0 = linalg.copy ins(%cst : tensor<f32>) outs(%arg0 : tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
