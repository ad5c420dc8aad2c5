// regionfuzz-fault: version=1
// fault: A shared output of `scf.forall` that each thread reads whole is updated in place.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3373732116
// id: "3a20b1e733d1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<[3, -33]> : tensor<2xi8>}) -> tensor<2xi8> {
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi8>) {
      %cst = arith.constant dense<0> : tensor<2xi8>
      %cst_0 = arith.constant dense<0> : tensor<i8>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg2, %cst : tensor<2xi8>, tensor<2xi8>) outs(%cst_0 : tensor<i8>) {
      ^bb0(%in: i8, %in_1: i8, %out: i8):
        %2 = arith.addi %out, %in : i8
        linalg.yield %2 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %1[] : tensor<i8>
      %from_elements = tensor.from_elements %extracted : tensor<1xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg2[%arg1] [1] [1] : tensor<1xi8> into tensor<2xi8>
      }
    }
    return %0 : tensor<2xi8>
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1416409101
// id: "af99e832e3e5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "2"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "4"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0() -> tensor<2xi32> {
    %cst = arith.constant dense<2> : tensor<2xi32>
    %0 = scf.forall (%arg0) in (2) shared_outs(%arg1 = %cst) -> (tensor<2xi32>) {
      %cst_0 = arith.constant dense<0> : tensor<2xi32>
      %cst_1 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg1, %cst_0 : tensor<2xi32>, tensor<2xi32>) outs(%cst_1 : tensor<i32>) {
      ^bb0(%in: i32, %in_2: i32, %out: i32):
        %2 = arith.addi %out, %in : i32
        linalg.yield %2 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      %from_elements = tensor.from_elements %extracted : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg1[%arg0] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
