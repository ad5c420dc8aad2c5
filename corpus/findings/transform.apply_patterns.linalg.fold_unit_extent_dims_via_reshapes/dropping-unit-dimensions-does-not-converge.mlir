// regionfuzz-fault: version=1
// fault: Dropping unit dimensions does not converge.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1936033597
// id: "7142f677e95f"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes"
// signature.context: ["a structured op"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (2, d1, d2)>
module {
  func.func @f2(%arg0: memref<2x1x2xi8>, %arg1: f32, %arg2: memref<2x1x2xf32>, %arg3: memref<3x1x2xi8, strided<[2, 2, 1]>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : memref<2x1x2xi8>, memref<3x1x2xi8, strided<[2, 2, 1]>>) outs(%arg2 : memref<2x1x2xf32>) {
    ^bb0(%in: i8, %in_0: i8, %out: f32):
      linalg.yield %arg1 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1341466086
// id: "a3f1fe29cab6"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes: mlir::transform::applyTransformNamedSequence"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 + d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d2, d3, d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2)>
module {
  func.func @f0(%arg0: memref<1x2x3xi8>, %arg1: i32, %arg2: memref<2x2xi32>, %arg3: memref<2x2x2x1xi8, strided<[10, 2, 1, 1], offset: 4>>) {
    %c-4_i32 = arith.constant -4 : i32
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg3, %arg1, %c-4_i32 : memref<1x2x3xi8>, memref<2x2x2x1xi8, strided<[10, 2, 1, 1], offset: 4>>, i32, i32) outs(%arg2 : memref<2x2xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      %c0_i32 = arith.constant 0 : i32
      linalg.yield %c0_i32 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1936033597
// id: "15a33e955d58"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
// signature.context: ["a structured op"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (2, d1, d2)>
module {
  func.func @f0(%arg0: memref<2x1x2xi8>, %arg1: f32, %arg2: memref<2x1x2xf32>, %arg3: memref<3x1x2xi8, strided<[2, 2, 1]>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg3 : memref<2x1x2xi8>, memref<3x1x2xi8, strided<[2, 2, 1]>>) outs(%arg2 : memref<2x1x2xf32>) {
    ^bb0(%in: i8, %in_0: i8, %out: f32):
      linalg.yield %arg1 : f32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=731644536
// id: "1ecc3b4d573b"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
// signature.context: ["a structured op"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: f64, %arg1: f64, %arg2: memref<1xf64, strided<[1], offset: 1>>, %arg3: memref<1xf64, strided<[1]>>, %arg4: memref<1xf64>) {
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%arg4, %arg0, %arg3 : memref<1xf64>, f64, memref<1xf64, strided<[1]>>) outs(%arg2 : memref<1xf64, strided<[1], offset: 1>>) {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg1 : f64
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      } : !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2515170741
// id: "17aa77d0a36e"
// kind: "hang"
// property: "terminates"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices: mlir::transform::applyTransformNamedSequence"
// function: "mlir::transform::applyTransformNamedSequence"
// source: "TransformInterpreterUtils.cpp (MLIRTransformDialectTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices"
// signature.code: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<1xi32>, %arg1: i32, %arg2: memref<1xi32, strided<[2], offset: 1>>, %arg3: memref<1xi32>) {
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg3, %arg2 : memref<1xi32>, memref<1xi32, strided<[2], offset: 1>>) outs(%arg0 : memref<1xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
      } : !transform.any_op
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
