// regionfuzz-fault: version=1
// fault: An extraction leaves the warp op, and its dynamic position stays inside.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=3137602328
// id: "40e003e29b76"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtract"
// function: "WarpOpExtract::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtract"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["gpu.warp_execute_on_lane_0","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<1x4xf64>, %arg2: vector<4xf64>) -> (f64, vector<2xf64>) {
    %0:2 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (f64, vector<2xf64>) {
      %c3 = arith.constant 3 : index
      %1 = arith.andi %arg0, %c3 : index
      %2 = vector.extract %arg1[0, %1] : f64 from vector<1x4xf64>
      gpu.yield %2, %arg2 : f64, vector<4xf64>
    }
    return %0#0, %0#1 : f64, vector<2xf64>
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

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=4072573007
// id: "5bd2f24f4334"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpExtract"
// function: "WarpOpExtract::matchAndRewrite"
// source: "VectorDistribute.cpp (MLIRVectorTransforms)"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpExtract"
// signature.symptom: "an operand is null"
// signature.context: ["gpu.warp_execute_on_lane_0","scf.if","vector.extract"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f1(%arg0: index, %arg1: vector<2x2xi32>, %arg2: i1) {
    %c-1_i32 = arith.constant -1 : i32
    %c7 = arith.constant 7 : index
    %0 = scf.if %arg2 -> (i32) {
      %1 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (i32) {
        %2 = arith.andi %arg0, %c7 : index
        %3 = vector.extract %arg1[1, %2] : i32 from vector<2x2xi32>
        gpu.yield %3 : i32
      }
      scf.yield %1 : i32
    } else {
      func.call @opaque0() : () -> ()
      scf.yield %c-1_i32 : i32
    }
    return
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
