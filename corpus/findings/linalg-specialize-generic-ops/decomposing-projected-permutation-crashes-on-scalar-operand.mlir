// regionfuzz-fault: version=1
// fault: Decomposing a projected permutation crashes on a scalar operand.

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=2454742038
// id: "3252a0023a9f"
// kind: "crash"
// property: "survives"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "DecomposeProjectedPermutation"
// function: "DecomposeProjectedPermutation"
// source: "DecomposeGenericByUnfoldingPermutation.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeProjectedPermutation"
// signature.symptom: "Segmentation fault"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
module {
  func.func @f5(%arg0: tensor<2x2x2xi32>, %arg1: i32, %arg2: tensor<2x2x2xi32>) -> tensor<2x2x2xi32> {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %c1_i32, %cst : tensor<2x2x2xi32>, i32, tensor<2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
