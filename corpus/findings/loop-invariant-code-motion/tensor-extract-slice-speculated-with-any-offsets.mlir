// regionfuzz-fault: version=1
// fault: `tensor.extract_slice` is speculated with any offsets.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2635909462
// id: "96f5074739b2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.hoist_redundant_vector_broadcasts: speculation of 'tensor.extract_slice'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi32> to tensor<1xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi32> to tensor<1xi32>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.extract_slice'"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["scf.for","tensor.extract_slice","tensor.splat"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f1(%arg0: index {regionfuzz.value = -8 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i32 {regionfuzz.value = 4 : i32}) {
    %splat = tensor.splat %arg2[%arg1] : tensor<?xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg3 = %c0 to %arg0 step %c1 {
      %extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi32> to tensor<1xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.hoist_redundant_vector_broadcasts %0 : (!transform.any_op) -> !transform.any_op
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

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3343235253
// id: "2a83d6205d74"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi8> to tensor<1xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%subview = memref.subview %alloc[1] [1] [1] : memref<?xi8> to memref<1xi8, strided<[1], offset: 1>>`"
// firstDifference.actual: "undefined behaviour (slice out of bounds)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["scf.for","tensor.extract_slice","tensor.splat"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 6 : i8}, %arg1: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = -6 : index}) -> vector<2x2xi8> {
    %c1 = arith.constant 1 : index
    %idx0 = index.constant 0
    %splat = tensor.splat %arg0[%arg3] : tensor<?xi8>
    %c6_i8 = arith.constant 6 : i8
    %0:2 = scf.for %arg5 = %idx0 to %arg4 step %c1 iter_args(%arg6 = %arg1, %arg7 = %c6_i8) -> (vector<2x2xi8>, i8) {
      %extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi8> to tensor<1xi8>
      %extracted = tensor.extract %extracted_slice[%idx0] : tensor<1xi8>
      %1 = arith.subi %arg7, %extracted : i8
      scf.yield %arg2, %1 : vector<2x2xi8>, i8
    }
    return %0#0 : vector<2x2xi8>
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1851827850
// id: "b467740965b5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 35
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["linalg.generic","scf.for","scf.forall","scf.parallel","tensor.extract_slice","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: memref<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: i32 {regionfuzz.value = 8 : i32}, %arg5: i32 {regionfuzz.value = 7 : i32}, %arg6: index {regionfuzz.value = 7 : index}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c2_1 = arith.constant 2 : index
    %c1_2 = arith.constant 1 : index
    %c0_3 = arith.constant 0 : index
    %c2_4 = arith.constant 2 : index
    %c1_5 = arith.constant 1 : index
    scf.parallel (%arg7, %arg8, %arg9) = (%c0, %c0_0, %c0_3) to (%c2, %c2_1, %c2_4) step (%c1, %c1_2, %c1_5) {
      %0 = scf.forall (%arg10) in (2) shared_outs(%arg11 = %arg3) -> (tensor<2xi32>) {
        %c1_7 = arith.constant 1 : index
        %2 = arith.addi %arg9, %c1_7 : index
        %splat = tensor.splat %arg1[%2] : tensor<?xi32>
        %c0_8 = arith.constant 0 : index
        %c1_9 = arith.constant 1 : index
        %3:2 = scf.for %arg12 = %c0_8 to %arg9 step %c1_9 iter_args(%arg13 = %arg6, %arg14 = %arg4) -> (index, i32) {
          %extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi32> to tensor<1xi32>
          %c0_10 = arith.constant 0 : index
          %extracted_11 = tensor.extract %extracted_slice[%c0_10] : tensor<1xi32>
          %5 = arith.addi %arg14, %extracted_11 : i32
          scf.yield %arg2, %5 : index, i32
        }
        %4 = arith.index_castui %3#0 : index to i32
        %from_elements = tensor.from_elements %4 : tensor<1xi32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %from_elements into %arg11[%arg10] [1] [1] : tensor<1xi32> into tensor<2xi32>
        }
      }
      %cst = arith.constant dense<0> : tensor<2xi32>
      %cst_6 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%0, %cst : tensor<2xi32>, tensor<2xi32>) outs(%cst_6 : tensor<i32>) {
      ^bb0(%in: i32, %in_7: i32, %out: i32):
        linalg.yield %arg5 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      memref.store %extracted, %arg0[%arg7, %arg8, %arg9] : memref<2x2x2xi32>
      scf.reduce
    }
    return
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
