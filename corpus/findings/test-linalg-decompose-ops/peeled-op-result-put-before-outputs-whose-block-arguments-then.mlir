// regionfuzz-fault: version=1
// fault: The peeled op's result is put before the outputs, whose block arguments are then mixed up.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=2253102121
// id: "300309a5299b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "operand #_ must be floating-point-like, but got _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: f32) -> tensor<2xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %arg1 : tensor<2xf32>, tensor<2xf32>) outs(%arg0 : tensor<2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = linalg.index 0 : index
      %2 = arith.divf %out, %arg2 : f32
      linalg.yield %2 : f32
    } -> tensor<2xf32>
    return %0 : tensor<2xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=4011030031
// id: "977d5a5d2318"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "operand #_ must be signless-integer-like, but got _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xf64>, %arg2: i32, %arg3: f64) -> tensor<2x2xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xi32>) outs(%arg1, %arg0 : tensor<2x2xf64>, tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: f64, %out_0: i32):
      %1 = arith.sitofp %in : i32 to f64
      %2 = arith.muli %out_0, %arg2 : i32
      linalg.yield %arg3, %2 : f64, i32
    } -> (tensor<2x2xf64>, tensor<2x2xi32>)
    return %0#0 : tensor<2x2xf64>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=2954376404
// id: "41e612342bc2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<?x?xf32>, %arg1: tensor<?x?x?xf32>, %arg2: tensor<?x?x?xf64>, %arg3: tensor<?x?x?xf32>, %arg4: f64, %arg5: f32) -> tensor<?x?x?xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : tensor<?x?xf32>, tensor<?x?x?xf32>) outs(%arg1, %arg2 : tensor<?x?x?xf32>, tensor<?x?x?xf64>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32, %out_1: f64):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %out_1, %arg4 : f64
      linalg.yield %arg5, %2 : f32, f64
    } -> (tensor<?x?x?xf32>, tensor<?x?x?xf64>)
    return %0#1 : tensor<?x?x?xf64>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=522264845
// id: "1f5b4bcca8ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 1 of 'linalg.generic'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 1 of 'linalg.generic'"
// firstDifference.actual: "8"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 8 : i32}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}) -> tensor<2x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<2x2x2xi32>) outs(%arg2 : tensor<2x2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %1 = arith.addi %in, %arg0 : i32
      %2 = arith.addi %out, %1 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2xi32>
    return %0 : tensor<2x2x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-decompose-ops seed=1071759762
// id: "94a199bfaadc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-decompose-ops"
// pass: "test-linalg-decompose-ops"
// pipeline: "builtin.module(test-linalg-decompose-ops)"
// blame: "DecomposeLinalgOp"
// function: "DecomposeLinalgOp::matchAndRewrite"
// source: "DecomposeLinalgOps.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DecomposeLinalgOp"
// signature.symptom: "type of yield operand _ _ does not match the element type of the enclosing linalg.generic op _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (3)>
module {
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i32, %arg4: tensor<2xi32>) -> tensor<2xi32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg4, %arg0 : tensor<2xi32>, tensor<4xi32>) outs(%arg1, %arg2 : tensor<2xi32>, tensor<2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32, %out_1: i32):
      %1 = linalg.index 0 : index
      %2 = arith.muli %out_1, %arg3 : i32
      linalg.yield %out, %2 : i32, i32
    } -> (tensor<2xi32>, tensor<2xi32>)
    return %0#0 : tensor<2xi32>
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
