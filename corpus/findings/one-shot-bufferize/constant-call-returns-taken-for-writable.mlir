// regionfuzz-fault: version=1
// fault: A constant that a call returns is taken for writable.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1732192668
// id: "475d816ed0b1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["option bufferize-function-boundaries","tensor.insert_slice"]
// signature.conditions: ["a call"]
module {
  func.func private @f0() -> tensor<2x1x1x1xf64> {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x1x1x1xf64>
    return %cst : tensor<2x1x1x1xf64>
  }
  func.func @f1(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}) {
    %c0 = arith.constant 0 : index
    %0 = call @f0() : () -> tensor<2x1x1x1xf64>
    %inserted_slice = tensor.insert_slice %arg0 into %0[%c0, 0, 0, 0] [2, 1, 1, 1] [1, 3, 2, 1] : tensor<2xf64> into tensor<2x1x1x1xf64>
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=271671609
// id: "5ee5b1cd51b8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"paral`"
// firstDifference.actual: "undefined behaviour (write to a constant)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: write to a constant"
// signature.context: ["linalg.generic","option bufferize-function-boundaries"]
// signature.conditions: ["a call"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func private @f1() -> tensor<2x2xf64> {
    %cst = arith.constant dense<1.000000e+00> : tensor<2x2xf64>
    return %cst : tensor<2x2xf64>
  }
  func.func @f2(%arg0: f64 {regionfuzz.value = 1.000000e+00 : f64}) -> tensor<2x2xf64> {
    %0 = call @f1() : () -> tensor<2x2xf64>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%0, %0 : tensor<2x2xf64>, tensor<2x2xf64>) outs(%0 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      linalg.yield %arg0 : f64
    } -> tensor<2x2xf64>
    return %1 : tensor<2x2xf64>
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
