// regionfuzz: version=1 subject=mlir/transform-interpreter seed=656891208
// RUN: regionfuzz replay --no-baseline %s
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<9x4xi16>}, %arg1: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<9x4xi16>}) -> tensor<?x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : tensor<?x?xi16>) outs(%arg0 : tensor<?x?xi16>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i16, %out: i16):
      %1 = linalg.index 1 : index
      %2 = arith.index_cast %1 : index to i16
      linalg.yield %2 : i16
    } -> tensor<?x?xi16>
    return %0 : tensor<?x?xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.pack %0 packed_sizes = [0, 2] : (!transform.any_op) -> !transform.any_op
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
