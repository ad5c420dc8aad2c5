// regionfuzz-fault: version=1
// fault: A named op gets promoted operands whose static sizes do not agree.

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3208536484
// id: "31e4b9129c49"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "dim_ = _ does not match dim_ = _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x2x2xi8>, %arg1: memref<2x1x2xi8>) {
    linalg.transpose ins(%arg0 : memref<1x2x2xi8>) outs(%arg1 : memref<2x1x2xi8>) permutation = [2, 0, 1]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.transpose"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=302965235
// id: "46c936d22ed4"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "expected shape of input _ to match shape of output _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<?x?x?xi32, strided<[6, 2, 1]>>, %arg2: memref<?x?x?xi32, strided<[12, 2, 1]>>) {
    linalg.map ins(%arg2 : memref<?x?x?xi32, strided<[12, 2, 1]>>) outs(%arg1 : memref<?x?x?xi32, strided<[6, 2, 1]>>) {regionfuzz.target}
      (%in: i32, %init: i32) {
        linalg.yield %arg0 : i32
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=379871520
// id: "d201b5473401"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x2x2xi32>, %arg1: memref<2x2x2xi32>, %arg2: i32) {
    linalg.reduce ins(%arg0 : memref<2x2x2x2xi32>) outs(%arg1 : memref<2x2x2xi32>) dimensions = [2]  {regionfuzz.target}
      (%in: i32, %init: i32) {
        linalg.yield %arg2 : i32
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=609824839
// id: "615c12c7c9e5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "input dim _ should match init dim _. input: _, init: _"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: memref<1x2x2xi32>) {
    linalg.broadcast ins(%arg0 : memref<2x2xi32>) outs(%arg1 : memref<1x2x2xi32>) dimensions = [0]  {regionfuzz.target}
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2198249394
// id: "5b1ee3d7a108"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::linalg::promoteSubviewAsNewBuffer"
// source: "Promotion.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "expected shape of input _ to match shape of output _"
// signature.context: ["a structured op"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<4x4x8xi32>, %arg1: i32, %arg2: memref<4x?x?xi32>, %arg3: index, %arg4: index) {
    %subview = memref.subview %arg0[0, 0, 0] [4, %arg4, %arg3] [1, 2, 1] : memref<4x4x8xi32> to memref<4x?x?xi32, strided<[32, 16, 1]>>
    linalg.map ins(%subview : memref<4x?x?xi32, strided<[32, 16, 1]>>) outs(%arg2 : memref<4x?x?xi32>) {regionfuzz.target}
      (%in: i32, %init: i32) {
        linalg.yield %arg1 : i32
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.map"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.promote %0 {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2481439680
// id: "c1fb171108af"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2x2xf64>, %arg1: memref<2x2xf64>, %arg2: f64) {
    linalg.reduce ins(%arg0 : memref<2x2x2xf64>) outs(%arg1 : memref<2x2xf64>) dimensions = [0]  {regionfuzz.target}
      (%in: f64, %init: f64) {
        linalg.yield %arg2 : f64
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {alignment = 1 : i64, operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1989091848
// id: "5b7051d6281b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.promote"
// function: "mlir::scf::tileUsingSCF"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.promote"
// signature.symptom: "init dimensions [_] does not match input dimensions after reduction [_]"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x1xi8>, %arg1: i8, %arg2: memref<1xi8, strided<[2]>>) {
    linalg.reduce ins(%arg0 : memref<2x1xi8>) outs(%arg2 : memref<1xi8, strided<[2]>>) dimensions = [0]  {regionfuzz.target}
      (%in: i8, %init: i8) {
        linalg.yield %arg1 : i8
      }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %1 = transform.structured.promote %tiled_linalg_op {operands_to_promote = [0]} : (!transform.any_op) -> !transform.any_op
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
