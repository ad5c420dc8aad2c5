// regionfuzz-fault: version=1
// fault: An access in an unreachable block stays affine when its loop is lowered.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/lower-affine seed=3271227358
// id: "3ab3bd169361"
// aliases: ["ab7ed4e15b73"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lower-affine"
// pass: "lower-affine"
// pipeline: "builtin.module(lower-affine)"
// function: "LowerAffine::runOnOperation"
// source: "AffineToStandard.cpp (MLIRAffineToStandard)"
// ops: 10
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lower-affine"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a branch","a nested region","affine.for","affine.load"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
#map = affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>
module {
  func.func @f2(%arg0: index, %arg1: index, %arg2: memref<2xi16, #map>) {
    affine.for %arg3 = %arg1 to %arg0 {
      scf.execute_region {
        cf.br ^bb2
      ^bb1:  // no predecessors
        %0 = affine.load %arg2[%arg3] : memref<2xi16, #map>
        cf.br ^bb2
      ^bb2:  // 2 preds: ^bb0, ^bb1
        scf.yield
      }
    }
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
