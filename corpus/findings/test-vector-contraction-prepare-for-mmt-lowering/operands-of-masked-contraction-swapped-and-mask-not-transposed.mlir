// regionfuzz-fault: version=1
// fault: The operands of a masked contraction are swapped, and its mask is not transposed.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=1203846134
// id: "9ecd13d01c77"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-contraction-prepare-for-mmt-lowering"
// pass: "test-vector-contraction-prepare-for-mmt-lowering"
// pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))"
// blame: "CanonicalizeContractMatmulToMMT"
// function: "CanonicalizeContractMatmulToMMT::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CanonicalizeContractMatmulToMMT"
// signature.symptom: "expects a _ mask for the maskable operation"
// signature.context: ["vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<1x1xf64>, %arg1: vector<2x1xf64>) -> vector<2x1xf64> {
    %cst = arith.constant dense<false> : vector<1x2x1xi1>
    %0 = vector.mask %cst { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg1 : vector<1x1xf64>, vector<2x1xf64> into vector<2x1xf64> } : vector<1x2x1xi1> -> vector<2x1xf64>
    return %0 : vector<2x1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-contraction-prepare-for-mmt-lowering seed=3569099320
// id: "6b33b6c7384c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-contraction-prepare-for-mmt-lowering"
// pass: "test-vector-contraction-prepare-for-mmt-lowering"
// pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))"
// blame: "CanonicalizeContractMatmulToMMT"
// function: "CanonicalizeContractMatmulToMMT::matchAndRewrite"
// source: "VectorTransforms.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0:2 = scf.if %arg0 -> (i32, tensor<2x2x2xi32>) {...} else {...}`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0:2 = scf.if %arg0 -> (i32, tensor<2x2x2xi32>) {...} else {...}`"
// firstDifference.actual: "4 in element 0"
// ops: 15
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CanonicalizeContractMatmulToMMT"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.if","vector.contract","vector.mask","vector.transfer_read","vector.transfer_write"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = true}, %arg1: i32 {regionfuzz.value = -1 : i32}, %arg2: vector<1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2xi32>}, %arg3: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[4, 3], [4, 3]], [[5, 7], [5, 9]]]> : tensor<2x2x2xi32>}, %arg4: vector<2x2x2xi1> {regionfuzz.value = dense<false> : tensor<2x2x2xi1>}, %arg5: vector<1x2x2xi1> {regionfuzz.value = dense<false> : tensor<1x2x2xi1>}) -> tensor<2x2x2xi32> {
    %c0 = arith.constant 0 : index
    %0:2 = scf.if %arg0 -> (i32, tensor<2x2x2xi32>) {
      %1 = vector.transfer_read %arg3[%c0, %c0, %c0], %arg1, %arg4 {in_bounds = [true, true, true]} : tensor<2x2x2xi32>, vector<2x2x2xi32>
      %cst = arith.constant dense<0> : tensor<2x2x2xi32>
      %2 = vector.transfer_write %1, %cst[%c0, %c0, %c0], %arg4 {in_bounds = [true, true, true]} : vector<2x2x2xi32>, tensor<2x2x2xi32>
      scf.yield %arg1, %2 : i32, tensor<2x2x2xi32>
    } else {
      %cst = arith.constant dense<5> : vector<2x2xi32>
      %1 = vector.mask %arg5 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %cst, %arg2 : vector<1x2xi32>, vector<2x2xi32> into vector<1x2xi32> } : vector<1x2x2xi1> -> vector<1x2xi32>
      %2 = vector.shape_cast %1 : vector<1x2xi32> to vector<2xi32>
      %3 = vector.reduction <add>, %2 : vector<2xi32> into i32
      scf.yield %3, %arg3 : i32, tensor<2x2x2xi32>
    }
    return %0#1 : tensor<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
