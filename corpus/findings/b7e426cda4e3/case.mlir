// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1255655067
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 7 : i16}, %arg1: tensor<1xi16> {regionfuzz.value = dense<-16161> : tensor<1xi16>}, %arg2: tensor<1x1xi16> {regionfuzz.value = dense<-16161> : tensor<1x1xi16>}, %arg3: tensor<1x2xi16> {regionfuzz.value = dense<0> : tensor<1x2xi16>}) -> tensor<1x2xi16> {
    %unpack = linalg.unpack %arg2 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 {regionfuzz.target2} : tensor<1x1xi16> -> tensor<1xi16>
    %pack = linalg.pack %unpack padding_value(%arg0 : i16) inner_dims_pos = [0] inner_tiles = [2] into %arg3 {regionfuzz.target} : tensor<1xi16> -> tensor<1x2xi16>
    return %pack : tensor<1x2xi16>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.match ops{["linalg.unpack"]} attributes {regionfuzz.target2} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      %fused_op, %new_containing_op = transform.structured.fuse_into_containing_op %1 into %forall_op : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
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
