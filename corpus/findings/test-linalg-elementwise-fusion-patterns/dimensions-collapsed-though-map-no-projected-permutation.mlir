// regionfuzz-fault: version=1
// fault: Dimensions are collapsed though a map is no projected permutation.
// upstream: 181715

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=3864706926
// id: "e4c6de88974d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions"
// signature.symptom: "expected operand #_ rank _ to match the result rank of indexing_map _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2 + d4, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: memref<2x2x3x2xi16>, %arg1: memref<2xi16>, %arg2: memref<2x2x2x2xi32>, %arg3: i32) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : memref<2x2x3x2xi16>, memref<2xi16>) outs(%arg2 : memref<2x2x2x2xi32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      linalg.yield %arg3 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2871739033
// id: "f302bcdafa6f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "getCollapsedOpOperand"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions"
// signature.symptom: "expected reassociation map #_ to have size equal to the expanded rank _, but it is  _."
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, 2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<1xi8>, %arg1: tensor<3x2x3xi8>, %arg2: tensor<3x2x2xi8>, %arg3: i8) -> tensor<3x2x2xi8> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<3x2x3xi8>, tensor<1xi8>) outs(%arg2 : tensor<3x2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<3x2x2xi8>
    return %0 : tensor<3x2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2941555095
// id: "596f81491769"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions"
// signature.symptom: "inferred input/output operand #_ has shape's dimension #_ to be _, but found _"
// signature.context: ["a nested region","a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (2, d1)>
module {
  func.func private @opaque0()
  func.func @f1(%arg0: i1, %arg1: tensor<3x2xf32>, %arg2: tensor<2x2xf32>, %arg3: f32, %arg4: tensor<2x?xf32>) {
    %0 = scf.if %arg0 -> (tensor<2x2xf32>) {
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg1 : tensor<2x2xf32>, tensor<3x2xf32>) outs(%arg4 : tensor<2x?xf32>) {
      ^bb0(%in: f32, %in_0: f32, %out: f32):
        linalg.yield %arg3 : f32
      } -> tensor<2x?xf32>
      %cast = tensor.cast %1 : tensor<2x?xf32> to tensor<2x2xf32>
      func.call @opaque0() : () -> ()
      scf.yield %cast : tensor<2x2xf32>
    } else {
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      scf.yield %cst : tensor<2x2xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=4034765757
// id: "caf37010cf93"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"p`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%collaps`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (0, d1)>
module {
  func.func @f0(%arg0: tensor<?x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: f32 {regionfuzz.value = 0xFF800000 : f32}, %arg2: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg3: tensor<?x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]> : tensor<6x2xf32>}) -> tensor<2x?xf32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg3 : tensor<?x2xf32>, tensor<?x2xf32>) outs(%arg2 : tensor<2x?xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<2x?xf32>
    return %0 : tensor<2x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=656317667
// id: "88fb7d212503"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>, affine_map<(d0, d1, d2,`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%collaps`"
// firstDifference.actual: "undefined behaviour (shapes differ)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions"
// signature.symptom: "the result is undefined: shapes differ"
// signature.context: ["linalg.generic"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (0, d1, d2, d3)>
module {
  func.func @f0(%arg0: tensor<?x?x2x?xi32> {regionfuzz.value = dense<0> : tensor<12x16x2x11xi32>}, %arg1: i32 {regionfuzz.value = 12 : i32}, %arg2: tensor<?x?x?x?xi32> {regionfuzz.value = dense<0> : tensor<6x16x2x11xi32>}) -> tensor<?x?x2x?xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg0, %arg2 : tensor<?x?x2x?xi32>, tensor<?x?x?x?xi32>) outs(%arg0 : tensor<?x?x2x?xi32>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<?x?x2x?xi32>
    return %0 : tensor<?x?x2x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-elementwise-fusion-patterns seed=2197600845
// id: "5af1a1f11e5e"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-elementwise-fusion-patterns"
// pass: "test-linalg-elementwise-fusion-patterns"
// pipeline: "builtin.module(linalg-generalize-named-ops,func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))"
// blame: "CollapseLinalgDimensions<mlir::linalg::GenericOp>"
// function: "mlir::linalg::collapseOpIterationDims"
// source: "ElementwiseOpFusion.cpp (MLIRLinalgTransforms)"
// ops: 33
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseLinalgDimensions: mlir::linalg::collapseOpIterationDims"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::collapseOpIterationDims"
// signature.exact: true
// signature.partial: true
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0 * 2)>
module {
  func.func @f0(%arg0: tensor<2xf64>, %arg1: index, %arg2: tensor<3xf64>, %arg3: f64) -> (f64, tensor<?x?xf64>, tensor<?x?xf64>, tensor<?x?xf64>) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = arith.minsi %arg1, %c4 : index
    %1 = arith.maxsi %0, %c4 : index
    %c3 = arith.constant 3 : index
    %2 = arith.minsi %arg1, %c3 : index
    %3 = arith.maxsi %2, %c3 : index
    %cast = tensor.cast %arg0 : tensor<2xf64> to tensor<?xf64>
    %dim = tensor.dim %arg0, %c0 : tensor<2xf64>
    %4 = tensor.empty(%dim, %1) : tensor<?x?xf64>
    %5 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%cast : tensor<?xf64>) outs(%4 : tensor<?x?xf64>) {
    ^bb0(%in: f64, %out: f64):
      %11 = arith.minnumf %in, %in fastmath<afn> : f64
      linalg.yield %11 : f64
    } -> tensor<?x?xf64>
    %extracted_slice = tensor.extract_slice %arg2[0] [%3] [1] : tensor<3xf64> to tensor<?xf64>
    %dim_0 = tensor.dim %arg0, %c0 : tensor<2xf64>
    %6 = tensor.empty(%dim_0, %1) : tensor<?x?xf64>
    %7 = linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel", "parallel"]} ins(%5, %extracted_slice : tensor<?x?xf64>, tensor<?xf64>) outs(%6 : tensor<?x?xf64>) {
    ^bb0(%in: f64, %in_2: f64, %out: f64):
      linalg.yield %in_2 : f64
    } -> tensor<?x?xf64>
    %dim_1 = tensor.dim %arg0, %c0 : tensor<2xf64>
    %8 = tensor.empty(%dim_1, %c4) : tensor<?x?xf64>
    %9 = linalg.fill ins(%arg3 : f64) outs(%8 : tensor<?x?xf64>) -> tensor<?x?xf64>
    %10 = scf.forall (%arg4) = (0) to (%1) step (2) shared_outs(%arg5 = %9) -> (tensor<?x?xf64>) {
      %extracted_slice_2 = tensor.extract_slice %7[0, %arg4] [2, 2] [1, 1] : tensor<?x?xf64> to tensor<2x2xf64>
      %extracted_slice_3 = tensor.extract_slice %arg5[0, %arg4] [2, 2] [1, 1] : tensor<?x?xf64> to tensor<2x2xf64>
      %11 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%extracted_slice_2 : tensor<2x2xf64>) outs(%extracted_slice_3 : tensor<2x2xf64>) {
      ^bb0(%in: f64, %out: f64):
        %12 = arith.subf %in, %in fastmath<nnan> : f64
        %13 = arith.subf %out, %12 fastmath<reassoc,ninf,nsz,arcp,contract,afn> : f64
        linalg.yield %13 : f64
      } -> tensor<2x2xf64>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %11 into %arg5[0, %arg4] [2, 2] [1, 1] : tensor<2x2xf64> into tensor<?x?xf64>
      }
    }
    return %arg3, %10, %7, %5 : f64, tensor<?x?xf64>, tensor<?x?xf64>, tensor<?x?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-generalize-named-ops,func.func(test-linalg-elementwise-fusion-patterns{collapse-dimensions-control=0,1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
