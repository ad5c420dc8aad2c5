// regionfuzz: version=1 subject=mlir/canonicalize seed=1149795082
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: tensor<1xf32> {regionfuzz.value = dense<-0.000000e+00> : tensor<1xf32>}, %arg1: vector<1xf32> {regionfuzz.value = dense<1.000000e+00> : tensor<1xf32>}, %arg2: vector<1xi1> {regionfuzz.value = dense<false> : tensor<1xi1>}, %arg3: f32 {regionfuzz.value = -1.000000e-30 : f32}) -> f32 {
    %0 = tosa.cast %arg0 : (tensor<1xf32>) -> tensor<1xi32>
    %1 = vector.mask %arg2 { vector.multi_reduction <add>, %arg1, %arg3 [0] : vector<1xf32> to f32 } : vector<1xi1> -> f32
    return %1 : f32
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
