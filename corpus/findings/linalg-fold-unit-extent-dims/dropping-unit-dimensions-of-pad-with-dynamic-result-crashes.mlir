// regionfuzz-fault: version=1
// fault: Dropping the unit dimensions of a pad with a dynamic result crashes.

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=1873034749
// id: "3a9dba8ad5c0"
// kind: "crash"
// property: "survives"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropPadUnitDims"
// function: "mlir::inferExpandShapeOutputShape"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropPadUnitDims: mlir::inferExpandShapeOutputShape"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::ControlDropUnitDims::expandValue"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x8x1xi8>, %arg1: i8, %arg2: index) -> tensor<?x11x?xi8> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[%arg2, 0, %c0] high[1, 3, 0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      tensor.yield %arg1 : i8
    } : tensor<1x8x1xi8> to tensor<?x11x?xi8>
    return %padded : tensor<?x11x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=4010457980
// id: "ec0948625c13"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.apply_patterns.linalg.fold_unit_extent_dims_via_reshapes: DropPadUnitDims"
// function: "DropPadUnitDims"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropPadUnitDims"
// signature.symptom: "Segmentation fault"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1x1x2x2xi32>, %arg1: i32, %arg2: index) -> tensor<1x?x5x?xi32> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, %c0, 0, %arg2] high[0, 0, 3, 2] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      tensor.yield %arg1 : i32
    } : tensor<1x1x2x2xi32> to tensor<1x?x5x?xi32>
    return %padded : tensor<1x?x5x?xi32>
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
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=2398105048
// id: "6a8dc3042386"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropPadUnitDims"
// function: "mlir::linalg::ControlDropUnitDims::collapseValue"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropPadUnitDims"
// signature.symptom: "specified type _ does not match the inferred type _"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1x2xi32>) -> tensor<?x2x1x2xi32> {
    %c11_i32 = arith.constant 11 : i32
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[%c0, 0, 0, 0] {
    ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
      tensor.yield %c11_i32 : i32
    } : tensor<2x2x1x2xi32> to tensor<?x2x1x2xi32>
    return %padded : tensor<?x2x1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/linalg-fold-unit-extent-dims seed=2496768628
// id: "c8ee26f08e4b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/linalg-fold-unit-extent-dims"
// pass: "linalg-fold-unit-extent-dims"
// pipeline: "builtin.module(linalg-fold-unit-extent-dims)"
// blame: "DropPadUnitDims"
// function: "mlir::linalg::ControlDropUnitDims::collapseValue"
// source: "DropUnitDims.cpp (MLIRLinalgTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "DropPadUnitDims"
// signature.symptom: "expected number of static shape dims to be equal to the output rank _ but found _ inputs instead"
// signature.context: ["tensor.pad"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1x1xi32>, %arg1: i32, %arg2: index, %arg3: index, %arg4: index) -> tensor<?x?x?xi32> {
    %idx0 = index.constant 0
    %padded = tensor.pad %arg0 nofold low[%arg3, 1, %idx0] high[%arg2, %arg4, 0] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      tensor.yield %arg1 : i32
    } : tensor<2x1x1xi32> to tensor<?x?x?xi32>
    return %padded : tensor<?x?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
