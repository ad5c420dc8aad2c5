// regionfuzz-fault: version=1
// fault: `cmpf true` of a converted integer and a constant crashes.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3381190458
// id: "aa11ffbf7f46"
// aliases: ["0f8418cf2958"]
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "CmpFIntToFPConst"
// function: "CmpFIntToFPConst"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CmpFIntToFPConst"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.cmpf","arith.uitofp"]
// signature.exact: true
module {
  func.func @f0(%arg0: i16) -> i1 {
    %0 = arith.uitofp %arg0 : i16 to f64
    %cst = arith.constant -1.000000e+00 : f64
    %1 = arith.cmpf true, %0, %cst : f64
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
