// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1289450728
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f4(%arg0: f32 {regionfuzz.value = -1.250000e+00 : f32}) -> f32 {
    %cst = arith.constant 0x4B000001 : f32
    %cst_0 = arith.constant -2.000000e+00 : f32
    %0 = math.fma %arg0, %cst, %cst_0 : f32
    %1 = math.asinh %0 : f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
