// regionfuzz-fault: version=1
// fault: A loop-invariant tensor is hoisted after the in-place decisions are made, so one iteration's update is seen by the next.
// upstream: 218091
// regressions: structured/sparse-bufferization-hoists-written-buffer

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "26438a841c82"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {...}`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%0 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {...}`"
// firstDifference.actual: "0"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.from_elements"]
module {
  func.func @f(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = 4 : index}, %arg3: index {regionfuzz.value = 0 : index}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.for %arg4 = %c0 to %arg2 step %c1 iter_args(%arg5 = %c0_i32) -> (i32) {
      %from_elements = tensor.from_elements %arg0, %arg1 : tensor<2xi32>
      %1 = arith.remui %arg4, %c2 : index
      %inserted = tensor.insert %arg5 into %from_elements[%1] : tensor<2xi32>
      %extracted = tensor.extract %inserted[%arg3] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3147059760
// id: "5e80e70a43e3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::GenerateOpInterface>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["affine.for","tensor.extract_slice"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}, %arg1: tensor<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg2: index {regionfuzz.value = 2 : index}) -> tensor<1x2xi32> {
    %0 = affine.for %arg3 = %arg2 to #map(%arg2) iter_args(%arg4 = %arg1) -> (tensor<1x2xi32>) {
      %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg0, 2] [1, 1] : tensor<1x2xi32> to tensor<?x2xi32>
      %inserted_slice = tensor.insert_slice %extracted_slice into %arg4[0, 0] [%arg0, 2] [1, 1] : tensor<?x2xi32> into tensor<1x2xi32>
      affine.yield %inserted_slice : tensor<1x2xi32>
    }
    return %0 : tensor<1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4010457980
// id: "343ad9272ead"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","arith.addi","linalg.generic","tensor.insert_slice"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.500000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0x4170000010000000 : f64}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg3: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg4: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]]> : tensor<8x1x4xf64>}, %arg5: index {regionfuzz.value = 0 : index}, %arg6: index {regionfuzz.value = 1 : index}) -> f64 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %arg0 : index, f64)
  ^bb1(%0: index, %1: f64):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi sgt, %c2, %0 : index
    cf.cond_br %2, ^bb2, ^bb3(%1 : f64)
  ^bb2:  // pred: ^bb1
    %c1_0 = arith.constant 1 : index
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x?x?xf64>) outs(%arg3 : tensor<?x?x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %7 = arith.subf %out, %arg1 : f64
      linalg.yield %7 : f64
    } -> tensor<?x?x2xf64>
    %inserted_slice = tensor.insert_slice %3 into %arg4[%arg5, %arg5, %arg5] [%c1_0, %arg6, 2] [3, 1, 2] : tensor<?x?x2xf64> into tensor<?x?x?xf64>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f64>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<?x?x?xf64>, tensor<4xf64>) outs(%cst_1 : tensor<f64>) {
    ^bb0(%in: f64, %in_2: f64, %out: f64):
      %7 = arith.addf %out, %in : f64
      linalg.yield %7 : f64
    } -> tensor<f64>
    %extracted = tensor.extract %4[] : tensor<f64>
    %5 = arith.addi %0, %c1 : index
    cf.br ^bb1(%5, %extracted : index, f64)
  ^bb3(%6: f64):  // pred: ^bb1
    return %6 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2222612910
// id: "895c8258a81f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: index {regionfuzz.value = 1 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c2, %arg3 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb3
    %2 = arith.cmpi sgt, %0, %c0 : index
    cf.cond_br %2, ^bb3, ^bb2(%1 : index)
  ^bb2(%3: index):  // pred: ^bb1
    return %3 : index
  ^bb3:  // pred: ^bb1
    %4 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %8 = arith.addi %out, %arg1 : i32
      linalg.yield %8 : i32
    } -> tensor<2xi32>
    %cst = arith.constant dense<0> : tensor<2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %5 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%4, %cst : tensor<2xi32>, tensor<2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %5[] : tensor<i32>
    %6 = arith.index_cast %extracted : i32 to index
    %7 = arith.subi %0, %c1 : index
    cf.br ^bb1(%7, %6 : index, index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4010457980
// id: "be1525aa3a1f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","arith.cmpi","linalg.generic","tensor.insert_slice"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2)>
#map2 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 5.500000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0x4170000010000000 : f64}, %arg2: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg3: tensor<?x?x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00]]]> : tensor<1x1x2xf64>}, %arg4: tensor<?x?x?xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]]]> : tensor<8x1x4xf64>}, %arg5: index {regionfuzz.value = 0 : index}, %arg6: index {regionfuzz.value = 1 : index}) -> f64 attributes {regionfuzz.environment = 2 : i64} {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0, %arg0 : index, f64)
  ^bb1(%0: index, %1: f64):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi sgt, %c2, %0 : index
    cf.cond_br %2, ^bb2, ^bb3(%1 : f64)
  ^bb2:  // pred: ^bb1
    %c1_0 = arith.constant 1 : index
    %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x?x?xf64>) outs(%arg3 : tensor<?x?x2xf64>) {
    ^bb0(%in: f64, %out: f64):
      %7 = arith.subf %out, %arg1 : f64
      linalg.yield %7 : f64
    } -> tensor<?x?x2xf64>
    %inserted_slice = tensor.insert_slice %3 into %arg4[%arg5, %arg5, %arg5] [%c1_0, %arg6, 2] [3, 1, 2] : tensor<?x?x2xf64> into tensor<?x?x?xf64>
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf64>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f64>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<?x?x?xf64>, tensor<4xf64>) outs(%cst_1 : tensor<f64>) {
    ^bb0(%in: f64, %in_2: f64, %out: f64):
      %7 = arith.addf %out, %in : f64
      linalg.yield %7 : f64
    } -> tensor<f64>
    %extracted = tensor.extract %4[] : tensor<f64>
    %5 = call @effect(%0, %c1) : (index, index) -> index
    cf.br ^bb1(%5, %extracted : index, f64)
  ^bb3(%6: f64):  // pred: ^bb1
    return %6 : f64
  }
  func.func private @effect(index, index) -> index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
