// regionfuzz-fault: version=1
// fault: Distributing a mask that every lane gets whole crashes.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-warp-distribute seed=374792580
// id: "e02b40641fb6"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-vector-warp-distribute"
// pass: "test-vector-warp-distribute"
// pipeline: "builtin.module(func.func(test-vector-warp-distribute{propagate-distribution}))"
// blame: "WarpOpCreateMask<mlir::vector::CreateMaskOp>"
// function: "mlir::affine::canonicalizeMapAndOperands"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WarpOpCreateMask: mlir::affine::canonicalizeMapAndOperands"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::makeComposedAffineApply"
// signature.context: ["arith.select","gpu.warp_execute_on_lane_0","vector.create_mask"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: vector<2x1x2xi16>, %arg2: index) -> vector<2x1x2xi16> {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = gpu.warp_execute_on_lane_0(%arg0)[2] -> (vector<2x1x2xi16>) {
      %cst = arith.constant dense<-1> : vector<2x1x2xi16>
      %1 = vector.create_mask %c2, %c1, %arg2 : vector<2x1x2xi1>
      %2 = arith.select %1, %arg1, %cst : vector<2x1x2xi1>, vector<2x1x2xi16>
      gpu.yield %2 : vector<2x1x2xi16>
    }
    return %0 : vector<2x1x2xi16>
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
