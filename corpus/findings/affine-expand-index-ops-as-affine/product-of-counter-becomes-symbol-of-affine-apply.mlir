// regionfuzz-fault: version=1
// fault: A product of a counter becomes the symbol of an `affine.apply`.

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=571021391
// id: "a7fae0fb5ab5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.muli'"
// function: "mlir::arith::MulIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.muli'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.muli"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: index) {
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    affine.for %arg2 = %arg1 to %arg1 {
      %0 = arith.muli %arg2, %c1 : index
      %1 = affine.linearize_index disjoint [%0, %0, %c2] by (%c2, %c4, 3) : index
      %2 = arith.index_castui %1 : index to i8
      memref.store %2, %arg0[%0] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=1988647353
// id: "8cc996ea5b5c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.andi'"
// function: "mlir::arith::AndIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.andi'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.andi"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>) {
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to 4 {
      %0 = arith.andi %arg1, %arg1 : index
      %c1_0 = arith.constant 1 : index
      %1 = affine.linearize_index [%c1_0, %0, %c1] by (2, 3) : index
      affine.store %1, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=2223561699
// id: "f96a04ad07da"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.select'"
// function: "mlir::arith::SelectOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.select'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.select"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: i1, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %0:2 = affine.for %arg3 = 2 to #map(%arg0) step 2 iter_args(%arg4 = %arg0, %arg5 = %arg0) -> (index, index) {
      %1 = arith.select %arg1, %arg3, %arg3 : index
      %c2 = arith.constant 2 : index
      %2 = affine.linearize_index disjoint [%c2, %1, %c0] by (3, 4, 2) : index
      affine.yield %arg2, %2 : index, index
    }
    return %0#0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=1309518057
// id: "a17de28f31ed"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.maxsi'"
// function: "mlir::arith::MaxSIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.maxsi'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.maxsi"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.maxsi %arg1, %arg1 : index
      %2 = affine.linearize_index [%c0, %1, %arg1] by (2, 2, 3) : index
      affine.yield %2 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=2685355724
// id: "60c2e6215e4a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.addi'"
// function: "mlir::arith::AddIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.addi'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.addi"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: memref<2xindex>, %arg1: index, %arg2: index) {
    affine.for %arg3 = %arg2 to #map(%arg1) {
      %c0 = arith.constant 0 : index
      %0 = arith.addi %arg3, %c0 : index
      %c1 = arith.constant 1 : index
      %c0_0 = arith.constant 0 : index
      %1 = affine.linearize_index [%c1, %0, %c0_0] by (2, 3) : index
      affine.store %1, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=2202007691
// id: "fba88633d781"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-expand-index-ops-as-affine"
// pass: "affine-expand-index-ops-as-affine"
// pipeline: "builtin.module(affine-expand-index-ops-as-affine)"
// blame: "fold of 'arith.subi'"
// function: "mlir::arith::SubIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.subi'"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.linearize_index","arith.subi"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c0 = arith.constant 0 : index
    %0 = affine.for %arg2 = 0 to %arg1 iter_args(%arg3 = %arg0) -> (index) {
      %1 = arith.subi %arg2, %c0 : index
      func.call @effect() : () -> ()
      %2 = affine.linearize_index disjoint [%1, %c0, %arg2] by (3, 2, 2) : index
      affine.yield %2 : index
    }
    return
  }
  func.func private @effect()
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
