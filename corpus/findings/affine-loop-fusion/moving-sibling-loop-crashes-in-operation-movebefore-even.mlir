// regionfuzz-fault: version=1
// fault: Moving a sibling loop crashes in `Operation::moveBefore`, even where its result is unused.
// upstream: 212048
// regressions: sibling-fusion-moves-reduction

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3374161758
// id: "183047ca4355"
// aliases: ["a76b0288117b"]
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "Segmentation fault"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: memref<2xi32>, %arg2: memref<2xi32>, %arg3: i32, %arg4: i32, %arg5: index) -> i32 {
    affine.for %arg6 = 0 to 4 {
      %1 = affine.load %arg1[%arg6] : memref<2xi32>
      affine.store %arg4, %arg2[symbol(%arg5)] : memref<2xi32>
    }
    %0 = affine.for %arg6 = 0 to 4 iter_args(%arg7 = %arg0) -> (i32) {
      %1 = affine.load %arg1[%arg6] : memref<2xi32>
      %2 = arith.addi %arg7, %arg3 : i32
      affine.yield %2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3085913669
// id: "0e35dd011102"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// ops: 29
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "Segmentation fault"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  memref.global @g1 : memref<2x2xf32> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  memref.global @g0 : memref<1xf32> = dense<1.400000e+01>
  func.func @f2(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: index, %arg3: memref<2xi32>, %arg4: memref<2xi32>, %arg5: memref<2xi32>, %arg6: index) -> memref<1xf32> {
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg2, %c7 : index
    %c0 = arith.constant 0 : index
    %1 = memref.get_global @g0 : memref<1xf32>
    %2 = memref.get_global @g1 : memref<2x2xf32>
    %c1_0 = arith.constant 1 : index
    %3 = arith.andi %arg2, %c1 : index
    %subview = memref.subview %arg1[%3] [2] [2] : memref<2xi32> to memref<2xi32, strided<[2], offset: ?>>
    memref.copy %arg3, %subview : memref<2xi32> to memref<2xi32, strided<[2], offset: ?>>
    affine.for %arg7 = 0 to 6 {
      %8 = affine.load %arg0[%arg7] : memref<2xi32>
      %9 = arith.addi %c1_i32, %8 : i32
    }
    %4 = memref.load %arg4[%c2] : memref<2xi32>
    %5 = affine.for %arg7 = 0 to 6 iter_args(%arg8 = %4) -> (i32) {
      %8 = affine.load %arg0[%arg7] : memref<2xi32>
      %9 = arith.addi %arg8, %8 : i32
      affine.yield %9 : i32
    }
    %6 = affine.load %arg5[symbol(%0)] : memref<2xi32>
    %7 = affine.for %arg7 = 3 to 6 iter_args(%arg8 = %c1_0) -> (index) {
      %8 = vector.load %2[%c0, %c0] : memref<2x2xf32>, vector<2x2xf32>
      affine.yield %arg6 : index
    }
    return %1 : memref<1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4011030031
// id: "cd7893daebeb"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "Segmentation fault"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    %c11_i32 = arith.constant 11 : i32
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg2, %c7 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    affine.for %arg3 = 0 to 4 {
    }
    %1 = affine.for %arg3 = 0 to 6 iter_args(%arg4 = %arg1) -> (i32) {
      %2 = affine.load %arg0[%arg3] : memref<2xi32>
      %3 = arith.xori %c11_i32, %2 : i32
      %4 = arith.addi %arg4, %3 : i32
      affine.yield %4 : i32
    }
    affine.for %arg3 = 0 to 6 {
      %2 = affine.load %arg0[%arg3] : memref<2xi32>
    }
    scf.parallel (%arg3, %arg4) = (%c0, %c0) to (%c5, %c2) step (%c1, %c1) {
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
