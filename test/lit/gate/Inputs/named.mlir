// RUN: mlir-opt %s --linalg-generalize-named-ops
func.func @f(%a: tensor<2xf32>, %out: tensor<2xf32>, %s: f32) -> tensor<2xf32> {
  %r = linalg.mul ins(%a, %a : tensor<2xf32>, tensor<2xf32>) outs(%out : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
