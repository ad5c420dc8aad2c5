// regionfuzz-fault: version=1
// fault: A shared output of `scf.forall` is written in place, though no insertion makes that write part of the result.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4012442142
// id: "3e5d492d701f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<2xf64>) {...}`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%2 = bufferization.to_tensor %alloc : memref<2xf64> to tensor<2xf64>`"
// firstDifference.actual: "4.25 in element 0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: f64 {regionfuzz.value = 4.250000e+00 : f64}, %arg2: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}) -> tensor<2xf64> {
    %0 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg0) -> (tensor<2xf64>) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg2 : tensor<2xf64>) outs(%arg4 : tensor<2xf64>) {
      ^bb0(%in: f64, %out: f64):
        linalg.yield %arg1 : f64
      } -> tensor<2xf64>
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xf64>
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
