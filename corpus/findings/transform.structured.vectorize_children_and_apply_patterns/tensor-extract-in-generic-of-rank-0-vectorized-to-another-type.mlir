// regionfuzz-fault: version=1
// fault: A `tensor.extract` in a generic of rank 0 is vectorized to another type than its users.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3655814168
// id: "9ae40032db07"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.vectorize_children_and_apply_patterns: VectorizationPattern"
// function: "mlir::linalg::vectorize"
// source: "Vectorization.cpp (MLIRLinalgTransforms)"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "VectorizationPattern"
// signature.symptom: "requires the same type for all operands and results"
// signature.context: ["a nested region","a structured op","scf.forall","tensor.extract","tensor.parallel_insert_slice"]
// signature.exact: true
#map = affine_map<() -> ()>
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: memref<2xi8>, %arg2: tensor<1xi32>, %arg3: i8, %arg4: tensor<1xi32>, %arg5: tensor<i32>, %arg6: tensor<i32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg7 = %c0 to %c1_0 step %c1 iter_args(%arg8 = %arg2) -> (tensor<1xi32>) {
      %1 = scf.forall (%arg9) in (1) shared_outs(%arg10 = %arg4) -> (tensor<1xi32>) {
        %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%arg0 : tensor<i32>) outs(%arg5 : tensor<i32>) {
        ^bb0(%in: i32, %out: i32):
          %extracted = tensor.extract %arg6[] : tensor<i32>
          %3 = arith.minui %in, %extracted : i32
          linalg.yield %3 : i32
        } -> tensor<i32>
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %2 into %arg10[%arg9] [1] [1] : tensor<i32> into tensor<1xi32>
        }
      }
      memref.store %arg3, %arg1[%c0] : memref<2xi8>
      scf.yield %1 : tensor<1xi32>
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.vectorize_children_and_apply_patterns %0 {vectorize_nd_extract} : (!transform.any_op) -> !transform.any_op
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
