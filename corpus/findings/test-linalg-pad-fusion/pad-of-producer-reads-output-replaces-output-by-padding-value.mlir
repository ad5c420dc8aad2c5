// regionfuzz-fault: version=1
// fault: The pad of a producer that reads its output replaces that output by the padding value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-pad-fusion seed=1516045945
// id: "25c6e5ddfc40"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-pad-fusion"
// pass: "test-linalg-pad-fusion"
// pipeline: "builtin.module(test-linalg-pad-fusion)"
// blame: "FusePadOp"
// function: "FusePadOp::matchAndRewrite"
// source: "FusePadOpWithLinalgProducer.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%padded = tensor.pad %0#1 low[2] high[1] {...} : tensor<16xf64> to tensor<19xf64>`"
// firstDifference.expected: "2 in element 3"
// firstDifference.after: "`%inserted_slice = tensor.insert_slice %2#1 into %1[2] [16] [1] : tensor<16xf64> into tensor<19xf64>`"
// firstDifference.actual: "1 in element 3"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FusePadOp"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","tensor.pad"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<16xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]> : tensor<16xf64>}, %arg1: tensor<16xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]> : tensor<16xf64>}, %arg2: tensor<16xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]> : tensor<16xf64>}, %arg3: f64 {regionfuzz.value = 4.250000e+00 : f64}) -> tensor<19xf64> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<16xf64>) outs(%arg0, %arg1 : tensor<16xf64>, tensor<16xf64>) {
    ^bb0(%in: f64, %out: f64, %out_0: f64):
      linalg.yield %arg3, %out_0 : f64, f64
    } -> (tensor<16xf64>, tensor<16xf64>)
    %cst = arith.constant 1.000000e+00 : f64
    %padded = tensor.pad %0#1 low[2] high[1] {
    ^bb0(%arg4: index):
      tensor.yield %cst : f64
    } : tensor<16xf64> to tensor<19xf64>
    return %padded : tensor<19xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-pad-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
