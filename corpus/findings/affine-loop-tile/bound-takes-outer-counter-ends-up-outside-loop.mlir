// regionfuzz-fault: version=1
// fault: A bound that takes an outer counter ends up outside that loop.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-tile seed=1233857401
// id: "3a7e76cba38d"
// aliases: ["b7c2e66698b8"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-tile"
// pass: "affine-loop-tile"
// pipeline: "builtin.module(func.func(affine-loop-tile))"
// function: "constructTiledLoopNest"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-tile"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (2)>
module {
  func.func @f0() {
    affine.for %arg0 = 3 to 7 step 4 {
      affine.for %arg1 = 0 to #map(%arg0) {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-tile))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
