// regionfuzz-fault: version=1
// fault: An `alloc_tensor` takes any attribute as its memory space, and becomes a buffer whose type does not parse.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4158785690
// id: "9e8c614ec442"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 7
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "generic form does not parse back: unsupported memory space Attribute"
// signature.context: ["a branch","a structured op","bufferization.alloc_tensor"]
// signature.conditions: ["an unreachable block"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>, %arg2: i8) {
    cf.br ^bb2
  ^bb1:  // pred: ^bb1
    %0 = bufferization.alloc_tensor() copy(%arg0) {memory_space} : tensor<2x2xi8>
    %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %out: i8):
      linalg.yield %arg2 : i8
    } -> tensor<2x2xi8>
    cf.br ^bb1
  ^bb2:  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2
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

// -----
// regionfuzz: version=1 subject=mlir/buffer-results-to-out-params seed=1099606792
// id: "ee130a235b18"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/buffer-results-to-out-params"
// pass: "one-shot-bufferize,buffer-results-to-out-params"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-results-to-out-params{modify-public-functions})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,buffer-results-to-out-params"
// signature.symptom: "generic form does not parse back: unsupported memory space Attribute"
// signature.context: ["bufferization.alloc_tensor","option bufferize-function-boundaries","option function-boundary-type-conversion=identity-layout-map","option modify-public-functions"]
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> tensor<?x?x?xf64> {
    %0 = bufferization.alloc_tensor(%arg1, %arg0, %arg2) {memory_space} : tensor<?x?x?xf64>
    return %0 : tensor<?x?x?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map},buffer-results-to-out-params{modify-public-functions})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4077669624
// id: "60f8c329999b"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "generic form does not parse back: unsupported memory space Attribute"
// signature.context: ["a structured op","bufferization.alloc_tensor"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<1xf64>, %arg1: tensor<f64>, %arg2: tensor<2xf64>, %arg3: f64, %arg4: index) -> tensor<f64> {
    %0 = bufferization.alloc_tensor() copy(%arg2) {memory_space} : tensor<2xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction"]} ins(%0, %arg0 : tensor<2xf64>, tensor<1xf64>) outs(%arg1 : tensor<f64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %extracted = tensor.extract %0[%arg4] : tensor<2xf64>
      linalg.yield %arg3 : f64
    } -> tensor<f64>
    return %1 : tensor<f64>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
