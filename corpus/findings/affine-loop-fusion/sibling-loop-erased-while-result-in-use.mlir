// regionfuzz-fault: version=1
// fault: A sibling loop is erased while its result is in use.
// upstream: 212046 216464

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3226261293
// id: "ba957379cc6f"
// aliases: ["107bab197381"]
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) -> i32 {
    affine.for %arg3 = 0 to 4 step 2 {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
    }
    %0 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=860953564
// id: "ce045b7af02b"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","option maximal=true"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    affine.for %arg3 = 0 to 4 {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      %2 = arith.addi %1, %c8_i32 : i32
    }
    %0 = affine.for %arg3 = 0 to 4 iter_args(%arg4 = %arg1) -> (i32) {
      %1 = affine.load %arg0[%arg3] : memref<2xi32>
      affine.yield %arg2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=2729244542
// id: "89d22fc2285a"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{maximal=true})"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","option maximal=true","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
    %idx3 = index.constant 3
    %idx11 = index.constant 11
    %idx0 = index.constant 0
    %c-1 = arith.constant -1 : index
    %idx1 = index.constant 1
    affine.for %arg5 = 0 to 4 {
      %3 = affine.load %arg0[%arg1, %arg5] : memref<2x2xi8>
    }
    %c-1_i8 = arith.constant -1 : i8
    %0 = affine.for %arg5 = 0 to 4 iter_args(%arg6 = %c-1_i8) -> (i8) {
      %3 = affine.load %arg0[%arg2, %arg5] : memref<2x2xi8>
      affine.yield %arg4 : i8
    }
    %1 = arith.andi %idx11, %idx3 : index
    %2 = arith.addi %1, %c-1 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg5) = (%idx0) to (%arg3) step (%c1) {
      %3 = affine.linearize_index disjoint [%idx1, %idx1, %idx1] by (2, 2) : index
      scf.reduce
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3065121752
// id: "658d90f58a3e"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  memref.global @g2 : memref<2xi16> = dense<0>
  func.func @f7(%arg0: i16, %arg1: memref<2xi16>, %arg2: i16) -> i16 {
    %c7_i16 = arith.constant 7 : i16
    %0 = memref.get_global @g2 : memref<2xi16>
    %c6_i16 = arith.constant 6 : i16
    %1 = arith.andi %arg0, %c7_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %2 = affine.for %arg3 = 0 to 5 iter_args(%arg4 = %c0_i16) -> (i16) {
      %4 = affine.load %arg1[%arg3] : memref<2xi16>
      affine.yield %arg2 : i16
    }
    affine.for %arg3 = 0 to 5 {
      %4 = affine.load %arg1[%arg3] : memref<2xi16>
    }
    %expand_shape = memref.expand_shape %0 [[0, 1]] output_shape [1, 2] : memref<2xi16> into memref<1x2xi16>
    %3 = arith.subi %c6_i16, %2 : i16
    return %3 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{compute-tolerance=10})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
