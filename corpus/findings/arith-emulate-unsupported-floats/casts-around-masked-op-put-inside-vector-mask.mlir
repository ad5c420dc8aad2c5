// regionfuzz-fault: version=1
// fault: The casts around a masked op are put inside its `vector.mask`.

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-unsupported-floats seed=1646293213
// id: "8a0e03f73baa"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/arith-emulate-unsupported-floats"
// pass: "arith-emulate-unsupported-floats"
// pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})"
// function: "EmulateUnsupportedFloatsPass::runOnOperation"
// source: "EmulateUnsupportedFloats.cpp (MLIRArithTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-unsupported-floats"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["option source-types=f32","option target-type=f64","vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: vector<2xf32>, %arg1: vector<2x2xf32>, %arg2: vector<2x2xi1>) {
    %cst = arith.constant dense<1.000000e+00> : vector<2xf32>
    %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg1, %cst, %arg0 : vector<2x2xf32>, vector<2xf32> into vector<2xf32> } : vector<2x2xi1> -> vector<2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-unsupported-floats seed=2103774831
// id: "afa2196988ba"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/arith-emulate-unsupported-floats"
// pass: "arith-emulate-unsupported-floats"
// pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})"
// function: "EmulateUnsupportedFloatsPass::runOnOperation"
// source: "EmulateUnsupportedFloats.cpp (MLIRArithTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-unsupported-floats"
// signature.symptom: "expects only one operation to mask"
// signature.context: ["option source-types=f32","option target-type=f64","vector.mask","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2x2xf32>, %arg1: vector<2x2x2xi1>) -> vector<2x2xf32> {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
    %0 = vector.mask %arg1 { vector.multi_reduction <minnumf>, %arg0, %cst [2] : vector<2x2x2xf32> to vector<2x2xf32> } : vector<2x2x2xi1> -> vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f32 target-type=f64})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
