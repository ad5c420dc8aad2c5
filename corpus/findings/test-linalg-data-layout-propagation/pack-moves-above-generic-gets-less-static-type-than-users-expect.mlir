// regionfuzz-fault: version=1
// fault: A pack that moves above a generic gets a less static type than its users expect.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=2485142801
// id: "d35b2d4dbd48"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "_-th init and _-th region iter_arg have different type: _ != _"
// signature.context: ["a structured op","linalg.pack","scf.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0, d1, d2) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f1(%arg0: tensor<2xi32>, %arg1: tensor<i32>, %arg2: tensor<1x2x?xi32>, %arg3: tensor<?x?xi32>, %arg4: tensor<2x2xi32>, %arg5: tensor<1x2x2x2xi32>) -> tensor<2x2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %arg0, %arg1 : tensor<?x?xi32>, tensor<2xi32>, tensor<i32>) outs(%arg2 : tensor<1x2x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x2x?xi32>
    %pack = linalg.pack %0 inner_dims_pos = [2] inner_tiles = [2] into %arg5 : tensor<1x2x?xi32> -> tensor<1x2x2x2xi32>
    %1:2 = scf.for %arg6 = %c3 to %c9 step %c2 iter_args(%arg7 = %pack, %arg8 = %cst) -> (tensor<1x2x2x2xi32>, tensor<2x2xi32>) {
      scf.yield %pack, %arg4 : tensor<1x2x2x2xi32>, tensor<2x2xi32>
    }
    return %1#1 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1808109859
// id: "76d0bcc37903"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","linalg.pack"]
// signature.conditions: ["an op that can trap"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64>, %arg1: tensor<2x?xf64>, %arg2: tensor<2x?x?x?xf64>, %arg3: index) -> tensor<2x?x?x?xf64> {
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x2xf64>) outs(%arg1 : tensor<2x?xf64>) {
    ^bb0(%in: f64, %out: f64):
      linalg.yield %out : f64
    } -> tensor<2x?xf64>
    %pack = linalg.pack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [%arg3, %c2] into %arg2 : tensor<2x?xf64> -> tensor<2x?x?x?xf64>
    return %pack : tensor<2x?x?x?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1050773801
// id: "faa8704f98d3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "expected type to be _ or a rank-reduced version. _ "
// signature.context: ["a structured op","linalg.pack","tensor.insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xf64>, %arg1: tensor<2x2x?x2xf64>, %arg2: index, %arg3: tensor<2x?x2x2xf64>) -> tensor<2x2x?x2xf64> {
    %cst = arith.constant dense<-1.000000e+00> : tensor<2xf32>
    %cst_0 = arith.constant dense<5.000000e+00> : tensor<2x2xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%cst_0, %cst : tensor<2x2xf32>, tensor<2xf32>) outs(%arg0 : tensor<?x?xf64>) {
    ^bb0(%in: f32, %in_1: f32, %out: f64):
      linalg.yield %out : f64
    } -> tensor<?x?xf64>
    %pack = linalg.pack %0 outer_dims_perm = [0, 1] inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg3 : tensor<?x?xf64> -> tensor<2x?x2x2xf64>
    %inserted_slice = tensor.insert_slice %pack into %arg1[%c0, %c1, %c0, 0] [2, %arg2, 2, 2] [1, 1, 1, 1] : tensor<2x?x2x2xf64> into tensor<2x2x?x2xf64>
    return %inserted_slice : tensor<2x2x?x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=594492613
// id: "32b201b4e3be"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-data-layout-propagation"
// pass: "test-linalg-data-layout-propagation"
// pipeline: "builtin.module(test-linalg-data-layout-propagation)"
// blame: "BubbleUpPackOpThroughGenericOpPattern"
// function: "getOrCreatePackedViewOfOperand"
// source: "DataLayoutPropagation.cpp (MLIRLinalgTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "BubbleUpPackOpThroughGenericOpPattern"
// signature.symptom: "expected type of operand #_ _ to match type of corresponding result _"
// signature.context: ["a structured op","linalg.pack"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map3 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: i32, %arg2: tensor<2x?x2xi32>, %arg3: tensor<1x2x1x1x2xi32>, %arg4: tensor<1x?x?xi32>) -> tensor<1x2x1x1x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2xi32>) outs(%arg4 : tensor<1x?x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %out : i32
    } -> tensor<1x?x?xi32>
    %pack = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [1, 2] into %arg3 : tensor<1x?x?xi32> -> tensor<1x2x1x1x2xi32>
    %1 = linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel"]} ins(%arg2, %pack : tensor<2x?x2xi32>, tensor<1x2x1x1x2xi32>) outs(%pack : tensor<1x2x1x1x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x2x1x1x2xi32>
    return %1 : tensor<1x2x1x1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
