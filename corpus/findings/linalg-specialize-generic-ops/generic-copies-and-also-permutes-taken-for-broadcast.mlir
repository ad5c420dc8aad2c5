// regionfuzz-fault: version=1
// fault: A generic that copies and also permutes is taken for a broadcast.

// -----
// regionfuzz: version=1 subject=mlir/linalg-specialize-generic-ops seed=1434040042
// id: "c4b653b7b9b9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-specialize-generic-ops"
// pass: "linalg-specialize-generic-ops"
// pipeline: "builtin.module(linalg-specialize-generic-ops)"
// blame: "mlir::linalg::LinalgSpecializationPattern"
// function: "mlir::linalg::specializeGenericOp"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::linalg::LinalgSpecializationPattern"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: memref<1x2xi32>, %arg1: memref<?xi32>) {
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg1 : memref<?xi32>) outs(%arg0 : memref<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    }
    return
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

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=673325011
// id: "225e3c657162"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.specialize"
// function: "mlir::linalg::specializeGenericOp"
// source: "Specialize.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.specialize"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>, %arg1: tensor<?x2x2x?xf32>) {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xf32>) outs(%arg1 : tensor<?x2x2x?xf32>) attrs =  {regionfuzz.target} {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    } -> tensor<?x2x2x?xf32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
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
