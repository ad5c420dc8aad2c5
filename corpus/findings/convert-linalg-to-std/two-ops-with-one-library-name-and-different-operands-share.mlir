// regionfuzz-fault: version=1
// fault: Two ops with one library name and different operands share a declaration.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=389040155
// id: "4c9eed05eed8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-std"
// pass: "convert-linalg-to-std"
// pipeline: "builtin.module(convert-linalg-to-std)"
// function: "ConvertLinalgToStandardPass::runOnOperation"
// source: "LinalgToStandard.cpp (MLIRLinalgToStandard)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-linalg-to-std"
// signature.symptom: "incorrect number of operands for callee"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<i32>, %arg1: i32, %arg2: memref<2x2x2xi32, strided<[48, 6, 1], offset: 96>>, %arg3: memref<2x?xi32, strided<[9, 1], offset: 1>>, %arg4: memref<?x2xi8>, %arg5: memref<?x2xi8, strided<[?, ?], offset: ?>>) {
    linalg.map ins(%arg5 : memref<?x2xi8, strided<[?, ?], offset: ?>>) outs(%arg4 : memref<?x2xi8>)
      (%in: i8, %init: i8) {
        linalg.yield %in : i8
      }
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %arg0 : memref<2x?xi32, strided<[9, 1], offset: 1>>, memref<i32>) outs(%arg2 : memref<2x2x2xi32, strided<[48, 6, 1], offset: 96>>) {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      linalg.yield %arg1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=1128482879
// id: "c2b3c73846ac"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-std"
// pass: "convert-linalg-to-std"
// pipeline: "builtin.module(convert-linalg-to-std)"
// function: "ConvertLinalgToStandardPass::runOnOperation"
// source: "LinalgToStandard.cpp (MLIRLinalgToStandard)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-linalg-to-std"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: f32, %arg1: memref<2x2x2x2xf32>, %arg2: memref<2x2x2x2xi16>, %arg3: memref<2x2x2x2xi16>) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg3 : memref<2x2x2x2xi16>) outs(%arg2 : memref<2x2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    }
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%arg2 : memref<2x2x2x2xi16>) outs(%arg1 : memref<2x2x2x2xf32>) {
    ^bb0(%in: i16, %out: f32):
      linalg.yield %arg0 : f32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=2177668984
// id: "69cfcf87a316"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-std"
// pass: "convert-linalg-to-std"
// pipeline: "builtin.module(convert-linalg-to-std)"
// function: "ConvertLinalgToStandardPass::runOnOperation"
// source: "LinalgToStandard.cpp (MLIRLinalgToStandard)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-linalg-to-std"
// signature.symptom: "incorrect number of operands for callee"
// signature.context: ["a structured op","scf.if"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: i32, %arg1: memref<i32>, %arg2: memref<1xi32>, %arg3: memref<1xi32, strided<[2], offset: ?>>, %arg4: memref<2xi16>, %arg5: i16, %arg6: i1) {
    scf.if %arg6 {
      linalg.map outs(%arg4 : memref<2xi16>)
        (%init: i16) {
          linalg.yield %arg5 : i16
        }
    } else {
      linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%arg3, %arg2 : memref<1xi32, strided<[2], offset: ?>>, memref<1xi32>) outs(%arg1 : memref<i32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        linalg.yield %arg0 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=2983171236
// id: "7703078f7334"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-std"
// pass: "convert-linalg-to-std"
// pipeline: "builtin.module(convert-linalg-to-std)"
// function: "ConvertLinalgToStandardPass::runOnOperation"
// source: "LinalgToStandard.cpp (MLIRLinalgToStandard)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-linalg-to-std"
// signature.symptom: "operand type mismatch: expected operand type _, but provided _ for operand number _"
// signature.context: ["a structured op","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: memref<2xi32, strided<[?], offset: ?>>, %arg2: memref<i32, strided<[], offset: ?>>, %arg3: i32, %arg4: i32, %arg5: memref<?xi32, strided<[?], offset: ?>>, %arg6: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
    scf.if %arg0 {
      linalg.reduce ins(%arg6 : memref<?x?xi32, strided<[?, ?], offset: ?>>) outs(%arg5 : memref<?xi32, strided<[?], offset: ?>>) dimensions = [0]
        (%in: i32, %init: i32) {
          linalg.yield %arg4 : i32
        }
    } else {
      linalg.reduce ins(%arg1 : memref<2xi32, strided<[?], offset: ?>>) outs(%arg2 : memref<i32, strided<[], offset: ?>>) dimensions = [0]
        (%in: i32, %init: i32) {
          linalg.yield %arg3 : i32
        }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
