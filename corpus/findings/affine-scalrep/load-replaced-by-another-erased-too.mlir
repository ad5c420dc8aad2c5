// regionfuzz-fault: version=1
// fault: A load is replaced by another that is erased too.
// upstream: 216916 217511

// -----
// regionfuzz: version=1 subject=mlir/affine-scalrep seed=1124376795
// id: "327bfa4f47b9"
// aliases: ["ce832f584dd6"]
// kind: "crash"
// property: "references"
// subject: "mlir/affine-scalrep"
// pass: "affine-scalrep"
// pipeline: "builtin.module(func.func(affine-scalrep))"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-scalrep"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a nested region","affine.load","affine.store"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i1, %arg2: index, %arg3: i32) {
    %0 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
    affine.store %0, %arg0[%arg2, %arg2] : memref<2x2xi32>
    %1 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
    %2 = scf.if %arg1 -> (i32) {
      %3 = affine.load %arg0[%arg2 + 3, %arg2 + 3] : memref<2x2xi32>
      scf.yield %3 : i32
    } else {
      scf.yield %arg3 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-scalrep seed=713365569
// id: "d680ab1c3a52"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-scalrep"
// pass: "affine-scalrep"
// pipeline: "builtin.module(func.func(affine-scalrep))"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-scalrep"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a nested region","affine.for","affine.load","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i1, %arg2: i32) {
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = -3 to -3 step 3 {
      %0 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      affine.store %c1_i32, %arg0[1] : memref<2xi32>
      %1 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
      %2 = scf.if %arg1 -> (i32) {
        %3 = affine.load %arg0[%arg3 + 3] : memref<2xi32>
        scf.yield %3 : i32
      } else {
        scf.yield %arg2 : i32
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
