// regionfuzz-fault: version=1
// fault: A contraction over a leading scalable dimension is unrolled for its smallest size.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=710097818
// id: "0f93981ce637"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// blame: "ContractionOpLowering"
// function: "reshapeLoad"
// source: "LowerVectorContract.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.contract {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> ()>], iterator_types = [\"reduc`"
// firstDifference.expected: "-194595185"
// firstDifference.after: "`%28 = llvm.add %14, %27 : i32`"
// firstDifference.actual: "-191720760"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ContractionOpLowering"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.contract"]
// signature.conditions: ["a scalable vector"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: vector<2x[2]xi32> {regionfuzz.value = dense<[[0, -191721272, 127, -1554528691, 3, -2147483642, -2147483648, 0], [2147483647, 256, 2, 484037612, 3, 1, -2147483648, -2127599493]]> : tensor<2x8xi32>}, %arg1: vector<[2]x2xi32> {regionfuzz.value = dense<[[262, -2147483647], [-2147483647, 2], [2147483647, 255], [5, 1], [0, -1255802537], [-1027749808, -2147483648], [7, -2147483647], [0, 2]]> : tensor<8x2xi32>}) -> i32 attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %c1_i32 = arith.constant 1 : i32
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %c1_i32 : vector<[2]x2xi32>, vector<2x[2]xi32> into i32
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
