// regionfuzz-fault: version=1
// fault: A dynamic size inside a region becomes an affine bound, though it is no valid one.

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-affine-loops seed=726907295
// id: "1b81ffdb1d3b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-affine-loops"
// pass: "convert-linalg-to-affine-loops"
// pipeline: "builtin.module(convert-linalg-to-affine-loops)"
// blame: "LinalgRewritePattern<mlir::affine::AffineForOp>"
// function: "linalgOpToLoopsImpl<mlir::affine::AffineForOp>"
// source: "Loops.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LinalgRewritePattern"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region","a structured op"]
// signature.conditions: ["a dynamic size"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?x?x2xi32>, %arg1: memref<?x?x2xi32>, %arg2: i32, %arg3: i1, %arg4: i1) {
    scf.if %arg3 {
      %0 = scf.if %arg4 -> (memref<?x?x2xi32>) {
        scf.yield %arg0 : memref<?x?x2xi32>
      } else {
        scf.yield %arg1 : memref<?x?x2xi32>
      }
      linalg.fill ins(%arg2 : i32) outs(%0 : memref<?x?x2xi32>)
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-affine-loops seed=2878717096
// id: "4658c3ad744d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-linalg-to-affine-loops"
// pass: "convert-linalg-to-affine-loops"
// pipeline: "builtin.module(convert-linalg-to-affine-loops)"
// blame: "LinalgRewritePattern<mlir::affine::AffineForOp>"
// function: "linalgOpToLoopsImpl<mlir::affine::AffineForOp>"
// source: "Loops.cpp (MLIRLinalgTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "LinalgRewritePattern"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a structured op","linalg.index","memref.alloc"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<2x2x2xf32>, %arg1: memref<2x2x2xf64>, %arg2: i8, %arg3: f64) {
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : memref<2x2x2xf32>) outs(%arg1 : memref<2x2x2xf64>) {
    ^bb0(%in: f32, %out: f64):
      %0 = linalg.index 0 : index
      %c4 = arith.constant 4 : index
      %c8 = arith.constant 8 : index
      %1 = arith.minsi %0, %c8 : index
      %alloc = memref.alloc(%1, %c4) {alignment = 1 : i64} : memref<?x?xi8>
      linalg.fill ins(%arg2 : i8) outs(%alloc : memref<?x?xi8>)
      linalg.yield %arg3 : f64
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
