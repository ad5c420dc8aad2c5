// regionfuzz: version=1 subject=pipeline seed=0
// RUN: regionfuzz replay --no-baseline %s
module {
  memref.global "private" @cell : memref<f64> = dense<1.000000e+30>
  func.func @main() -> f64 {
    %0 = memref.get_global @cell : memref<f64>
    %1 = memref.load %0[] : memref<f64>
    %2 = math.ceil %1 : f64
    return %2 : f64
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
