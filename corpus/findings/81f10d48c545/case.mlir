// regionfuzz: version=1 subject=mlir/math-expand-ops seed=1907907688
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xf32> {regionfuzz.value = dense<[3.250000e+00, 0x7F800000]> : tensor<2xf32>}) attributes {regionfuzz.environment = 13 : i64} {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.atan %cst : f32
    %alloc = memref.alloc() : memref<2xf32>
    linalg.ceil ins(%arg0 : memref<2xf32>) outs(%alloc : memref<2xf32>)
    %1 = math.ceil %0 : f32
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%alloc : memref<2xf32>) outs(%arg0 : memref<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.subf %1, %in : f32
      linalg.yield %2 : f32
    }
    return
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
