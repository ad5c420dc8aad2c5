// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3161201282
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg1: memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>> {regionfuzz.layout = strided<[24, 4, 1], offset: 48>, regionfuzz.value = dense<> : tensor<0x2x2xi32>}, %arg2: memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>> {regionfuzz.layout = strided<[40, 5, 1], offset: 1>, regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg3: i32 {regionfuzz.value = 4 : i32}) {
    linalg.conv_3d {regionfuzz.target} ins(%arg2, %arg0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, memref<2x2x1xi32>) outs(%arg1 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>)
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
