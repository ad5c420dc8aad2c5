// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2524173570
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f1(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
      scf.reduce 
    }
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
