// regionfuzz-fault: version=1
// fault: Splitting a body loses the values that a nested region captures.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=1770668870
// id: "ef1f729563e2"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "an operand is null"
// signature.context: ["a nested region","a structured op"]
// signature.exact: true
#map = affine_map<() -> ()>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: i32, %arg2: i32, %arg3: tensor<i32>) -> tensor<i32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = []} ins(%arg0, %arg0 : tensor<i32>, tensor<i32>) outs(%arg3 : tensor<i32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %1 = scf.execute_region -> i32 {
        scf.yield %in_0 : i32
      }
      %2 = arith.subi %arg1, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    return %0 : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-decompose-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
