// regionfuzz-fault: version=1
// fault: An edge that passes a tensor keeps a layout other than that of its block's argument.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4093282108
// id: "b03f754f98bd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 8
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch","option bufferize-function-boundaries"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2x2x2xi8>, %arg2: tensor<2x2x2xi8>) {
    %c1_i16 = arith.constant 1 : i16
    %cst = arith.constant dense<0> : tensor<2x2x2xi8>
    cf.switch %c1_i16 : i16, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %cst_0 = arith.constant dense<1> : tensor<2x2x2xi8>
    cf.br ^bb3(%cst_0 : tensor<2x2x2xi8>)
  ^bb2:  // no predecessors
    cf.switch %arg0 : i16, [
      default: ^bb3(%arg1 : tensor<2x2x2xi8>),
      0: ^bb3(%cst : tensor<2x2x2xi8>),
      0: ^bb3(%arg2 : tensor<2x2x2xi8>)
    ]
  ^bb3(%0: tensor<2x2x2xi8>):  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb2
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3537650625
// id: "f71db098c73d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeBlockSignature"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch","option bufferize-function-boundaries"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<2xf64>, %arg2: i32) {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    cf.switch %arg2 : i32, [
      default: ^bb1(%cst : tensor<2xf64>),
      0: ^bb1(%arg1 : tensor<2xf64>),
      0: ^bb1(%arg0 : tensor<2xf64>)
    ]
  ^bb1(%0: tensor<2xf64>):  // 3 preds: ^bb0, ^bb0, ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=4267418711
// id: "03143782839b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: i16) -> tensor<2xi32> {
    cf.switch %arg3 : i16, [
      default: ^bb1(%arg0 : tensor<2xi32>),
      0: ^bb1(%arg1 : tensor<2xi32>),
      0: ^bb1(%arg2 : tensor<2xi32>),
      0: ^bb1(%arg0 : tensor<2xi32>)
    ]
  ^bb1(%0: tensor<2xi32>):  // 4 preds: ^bb0, ^bb0, ^bb0, ^bb0
    return %0 : tensor<2xi32>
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
