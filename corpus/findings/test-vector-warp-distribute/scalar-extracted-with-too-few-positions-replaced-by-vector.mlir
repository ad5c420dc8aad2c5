// regionfuzz-fault: version=1
// fault: A scalar that is extracted with too few positions is replaced by a vector.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=705560040
// id: "a27382ed23a5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtract"
// function: "mlir::gpu::WarpDistributionPattern::moveRegionToNewWarpOpAndReplaceReturns"
// source: "DistributionUtils.cpp (MLIRGPUUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtract"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a nested region","gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x1xf32>, %arg2: f32, %arg3: vector<2x1xf32>, %arg4: i1) -> vector<2x1xf32> {
    %c1 = arith.constant 1 : index
    %0:2 = scf.if %arg4 -> (f32, vector<2x1xf32>) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (f32) {
        %2 = vector.extract %arg1[%c1] : f32 from vector<2x1xf32>
        gpu.yield %2 : f32
      }
      scf.yield %1, %arg3 : f32, vector<2x1xf32>
    } else {
      %cst = arith.constant dense<1.000000e+00> : vector<2x1xf32>
      scf.yield %arg2, %cst : f32, vector<2x1xf32>
    }
    return %0#1 : vector<2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
