// regionfuzz-fault: version=1
// fault: A producer is fused through a slice of a slice, without the offset of the first.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=1220094019
// id: "9c79fa26b87f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// function: "mlir::linalg::computeTileSizes"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "7"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 20
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction","linalg.generic","scf.for","tensor.extract_slice"]
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x6xi32> {regionfuzz.value = dense<0> : tensor<2x6xi32>}, %arg1: tensor<7x6xi64> {regionfuzz.value = dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30], [31, 32, 33, 34, 35, 36], [37, 38, 39, 40, 41, 42]]> : tensor<7x6xi64>}, %arg2: tensor<?x?xi64> {regionfuzz.value = dense<0> : tensor<16x16xi64>}, %arg3: tensor<2x6xi64> {regionfuzz.value = dense<0> : tensor<2x6xi64>}, %arg4: tensor<?x?xi32> {regionfuzz.value = dense<0> : tensor<2x7xi32>}) -> tensor<?x?xi64> {
    %idx1 = index.constant 1
    %idx6 = index.constant 6
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg4, %arg0 : tensor<?x?xi32>, tensor<2x6xi32>) outs(%arg1 : tensor<7x6xi64>) -> tensor<7x6xi64>
    %extracted_slice = tensor.extract_slice %0[%idx1, 0] [6, 6] [1, 1] : tensor<7x6xi64> to tensor<6x6xi64>
    %1 = scf.for %arg5 = %idx0 to %idx6 step %c2 iter_args(%arg6 = %arg2) -> (tensor<?x?xi64>) {
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[%arg5, 0] [2, 6] [1, 1] : tensor<6x6xi64> to tensor<2x6xi64>
      %2 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_0 : tensor<2x6xi64>) outs(%arg3 : tensor<2x6xi64>) {
      ^bb0(%in: i64, %out: i64):
        %3 = arith.muli %in, %in : i64
        linalg.yield %3 : i64
      } -> tensor<2x6xi64>
      %inserted_slice = tensor.insert_slice %2 into %arg6[%arg5, 0] [2, 6] [1, 1] : tensor<2x6xi64> into tensor<?x?xi64>
      scf.yield %inserted_slice : tensor<?x?xi64>
    }
    return %1 : tensor<?x?xi64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=2071694078
// id: "081d61f0a4b7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// function: "mlir::linalg::computeTileSizes"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "2"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 16
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.for","tensor.extract_slice"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<3x2xi32> {regionfuzz.value = dense<0> : tensor<3x2xi32>}, %arg1: tensor<3x2xi32> {regionfuzz.value = dense<0> : tensor<3x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> tensor<2x2xi32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %cst : tensor<3x2xi32>, tensor<2x3xi32>) outs(%arg1 : tensor<3x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %in_0 : i32
    } -> tensor<3x2xi32>
    %extracted_slice = tensor.extract_slice %0[%c1, %c0] [2, 2] [1, 1] : tensor<3x2xi32> to tensor<2x2xi32>
    %1 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %extracted_slice) -> (tensor<2x2xi32>) {
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, %arg3] [2, 1] [1, 1] : tensor<2x2xi32> to tensor<2xi32>
      %2 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel"]} ins(%extracted_slice_0, %extracted_slice_0 : tensor<2xi32>, tensor<2xi32>) outs(%arg2 : tensor<2xi32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        %3 = arith.maxui %in, %in_1 : i32
        linalg.yield %3 : i32
      } -> tensor<2xi32>
      %inserted_slice = tensor.insert_slice %2 into %arg4[0, %arg3] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x2xi32>
      scf.yield %inserted_slice : tensor<2x2xi32>
    }
    return %1 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=8352308
// id: "15e91d928921"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// function: "mlir::linalg::computeTileSizes"
// source: "Utils.cpp (MLIRLinalgUtils)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "0"
// ops: 22
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a contraction","linalg.generic","scf.if","tensor.extract_slice"]
#map = affine_map<() -> ()>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: tensor<2x4xi32> {regionfuzz.value = dense<0> : tensor<2x4xi32>}, %arg2: tensor<2x4xi32> {regionfuzz.value = dense<[[171647721, 0, 7, -44998613], [801027916, 2147483647, 1, 3]]> : tensor<2x4xi32>}, %arg3: i1 {regionfuzz.value = true}) -> i32 {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xi32>, tensor<2x4xi32>) outs(%arg2 : tensor<2x4xi32>) -> tensor<2x4xi32>
    %extracted_slice = tensor.extract_slice %0[1, 1] [1, 2] [1, 1] : tensor<2x4xi32> to tensor<1x2xi32>
    %1 = scf.if %arg3 -> (i32) {
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[0, 1] [1, 1] [1, 1] : tensor<1x2xi32> to tensor<i32>
      %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%extracted_slice_0 : tensor<i32>) outs(%extracted_slice_0 : tensor<i32>) {
      ^bb0(%in: i32, %out: i32):
        %4 = arith.muli %in, %in : i32
        linalg.yield %4 : i32
      } -> tensor<i32>
      %inserted_slice = tensor.insert_slice %2 into %extracted_slice[0, 1] [1, 1] [1, 1] : tensor<i32> into tensor<1x2xi32>
      %collapsed = tensor.collapse_shape %inserted_slice [[0, 1]] : tensor<1x2xi32> into tensor<2xi32>
      %cst = arith.constant dense<0> : tensor<2xi32>
      %cst_1 = arith.constant dense<0> : tensor<i32>
      %3 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction"]} ins(%collapsed, %cst : tensor<2xi32>, tensor<2xi32>) outs(%cst_1 : tensor<i32>) {
      ^bb0(%in: i32, %in_2: i32, %out: i32):
        linalg.yield %in : i32
      } -> tensor<i32>
      %extracted = tensor.extract %3[] : tensor<i32>
      scf.yield %extracted : i32
    } else {
      %c1_i32 = arith.constant 1 : i32
      scf.yield %c1_i32 : i32
    }
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
