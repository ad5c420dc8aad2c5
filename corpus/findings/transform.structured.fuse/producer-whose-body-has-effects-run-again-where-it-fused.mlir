// regionfuzz-fault: version=1
// fault: A producer whose body has effects is run again where it is fused.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3693805988
// id: "0818ba7e53cc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.structured.fuse"
// function: "cloneOpAndUpdateDestinationArgs"
// source: "TileUsingInterface.cpp (MLIRSCFTransforms)"
// firstDifference.before: "no op"
// firstDifference.expected: "no further call"
// firstDifference.after: "`func.call @opaque0() : () -> ()`"
// firstDifference.actual: "@opaque0()"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.structured.fuse"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func private @opaque0()
  func.func @f1(%arg0: tensor<?xi8> {regionfuzz.value = dense<4> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 7 : i8}, %arg2: i8 {regionfuzz.value = 7 : i8}, %arg3: i8 {regionfuzz.value = 6 : i8}, %arg4: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<2xi8> {
    %c0_i8 = arith.constant 0 : i8
    %c4_i8 = arith.constant 4 : i8
    %cst = arith.constant dense<0> : tensor<2xi8>
    %0 = scf.for %arg5 = %c0_i8 to %arg3 step %c4_i8 iter_args(%arg6 = %cst) -> (tensor<2xi8>)  : i8 {
      func.call @opaque0() : () -> ()
      scf.yield %arg4 : tensor<2xi8>
    }
    %1:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%0, %arg3 : tensor<2xi8>, i8) outs(%0, %arg0 : tensor<2xi8>, tensor<?xi8>) attrs =  {regionfuzz.target} {
    ^bb0(%in: i8, %in_0: i8, %out: i8, %out_1: i8):
      linalg.yield %arg2, %arg1 : i8, i8
    } -> (tensor<2xi8>, tensor<?xi8>)
    return %1#0 : tensor<2xi8>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {regionfuzz.target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
