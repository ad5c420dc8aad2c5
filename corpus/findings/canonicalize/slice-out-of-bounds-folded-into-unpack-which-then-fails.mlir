// regionfuzz-fault: version=1
// fault: A slice that is out of bounds is folded into an unpack, which then fails to verify.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2613433010
// id: "44c9c04f5ef2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "canonicalize of 'linalg.unpack'"
// function: "mlir::linalg::UnPackOp::canonicalize"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'linalg.unpack'"
// signature.symptom: "expected _ for the packed domain value, got _"
// signature.context: ["a structured op","linalg.unpack","scf.forall","tensor.extract_slice","tensor.parallel_insert_slice"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f3(%arg0: tensor<2x2x1xf64>, %arg1: tensor<2xi32>, %arg2: f64, %arg3: tensor<2x2xf64>) -> tensor<2xi32> {
    %0 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %arg1) -> (tensor<2xi32>) {
      %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [1] into %arg3 : tensor<2x2x1xf64> -> tensor<2x2xf64>
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %extracted_slice = tensor.extract_slice %unpack[%c0, %c0_0] [2, 5] [1, 1] : tensor<2x2xf64> to tensor<2x5xf64>
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01]]> : tensor<2x5xf64>
      %cst_1 = arith.constant dense<0.000000e+00> : tensor<f64>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%extracted_slice, %cst : tensor<2x5xf64>, tensor<2x5xf64>) outs(%cst_1 : tensor<f64>) {
      ^bb0(%in: f64, %in_3: f64, %out: f64):
        linalg.yield %arg2 : f64
      } -> tensor<f64>
      %extracted = tensor.extract %1[] : tensor<f64>
      %cst_2 = arith.constant 1.000000e+00 : f64
      %2 = arith.cmpf olt, %extracted, %cst_2 : f64
      %3 = arith.extsi %2 : i1 to i32
      %from_elements = tensor.from_elements %3 : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg5[%arg4] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %0 : tensor<2xi32>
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
