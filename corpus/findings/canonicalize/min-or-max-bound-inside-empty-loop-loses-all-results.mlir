// regionfuzz-fault: version=1
// fault: A `min` or `max` bound inside an empty loop loses all its results.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1542292136
// id: "febef16fa420"
// aliases: ["0640d2e07a4f","e72a4e41eec0","fbc053e55763"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'affine.for'"
// function: "mlir::affine::AffineForOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.for'"
// signature.symptom: "expected upper bound map to have at least one result"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (0, d0 - 3)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i32, %arg2: i32, %arg3: index) {
    affine.for %arg4 = 3 to 1 step 2 {
      %0 = affine.for %arg5 = 0 to min #map(%arg4) step 4 iter_args(%arg6 = %arg1) -> (i32) {
        affine.yield %arg2 : i32
      }
      affine.store %0, %arg0[%arg3, %arg4] : memref<2x2xi32>
    }
    return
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

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=432831108
// id: "f6d28ece81ff"
// aliases: ["25e23abb8058"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "region simplification"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "region simplification"
// signature.symptom: "expected lower bound map to have at least one result"
// signature.context: ["affine.for"]
// signature.conditions: ["a negative number"]
// signature.exact: true
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func @f1() {
    %idx-1 = index.constant -1
    affine.for %arg0 = 0 to %idx-1 {
      affine.for %arg1 = max #map(%arg0) to 3 step 3 {
        func.call @effect() : () -> ()
      }
    }
    return
  }
  func.func private @effect()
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

// -----
// regionfuzz: version=1 subject=mlir/affine-fold-memref-alias-ops seed=4189172192
// id: "e0fe3c0e5538"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-fold-memref-alias-ops"
// pass: "affine-fold-memref-alias-ops"
// pipeline: "builtin.module(affine-fold-memref-alias-ops)"
// blame: "fold of 'affine.for'"
// function: "mlir::affine::AffineForOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.for'"
// signature.symptom: "expected lower bound map to have at least one result"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (0, d0)>
module {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: i32) {
    affine.for %arg3 = 0 to 0 {
      affine.for %arg4 = max #map(%arg3) to 3 step 2 {
        affine.store %arg2, %arg0[%arg1, %arg3, %arg4] : memref<2x2x2xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-ub-to-spirv seed=1210145891
// id: "4757558065df"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-ub-to-spirv"
// pass: "convert-ub-to-spirv"
// pipeline: "builtin.module(convert-ub-to-spirv)"
// function: "UBToSPIRVConversionPass::runOnOperation"
// source: "UBToSPIRV.cpp (MLIRUBToSPIRV)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-ub-to-spirv"
// signature.symptom: "expected upper bound map to have at least one result"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (6, d0 + 3)>
module {
  func.func @f0() {
    affine.for %arg0 = 3 to 4 step 2 {
      affine.for %arg1 = #map(%arg0) to -2 step 4 {
        affine.for %arg2 = 0 to min #map1(%arg1) step 2 {
        }
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-ub-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
