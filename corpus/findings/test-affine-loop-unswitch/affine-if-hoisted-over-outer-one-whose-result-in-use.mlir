// regionfuzz-fault: version=1
// fault: An `affine.if` is hoisted over an outer one whose result is in use.

// -----
// regionfuzz: version=1 subject=mlir/test-affine-loop-unswitch seed=1438464149
// id: "ae6c30d1f665"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/test-affine-loop-unswitch"
// pass: "test-affine-loop-unswitch"
// pipeline: "builtin.module(test-affine-loop-unswitch)"
// function: "mlir::affine::hoistAffineIfOp"
// source: "Utils.cpp (MLIRAffineUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-affine-loop-unswitch"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<(d0) : (-((d0 mod 2) floordiv 3) >= 0)>
#set1 = affine_set<(d0) : (d0 * 2 - 3 >= 0)>
module {
  func.func private @opaque1()
  func.func @f2(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
    %0 = affine.if #set(%arg0) -> i8 {
      affine.if #set1(%arg0) {
      } else {
        func.call @opaque1() : () -> ()
      }
      affine.yield %arg2 : i8
    } else {
      affine.yield %arg1 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-affine-loop-unswitch)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-affine-loop-unswitch seed=2315826562
// id: "b56c1d338d88"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/test-affine-loop-unswitch"
// pass: "test-affine-loop-unswitch"
// pipeline: "builtin.module(test-affine-loop-unswitch)"
// function: "mlir::affine::hoistAffineIfOp"
// source: "Utils.cpp (MLIRAffineUtils)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-affine-loop-unswitch"
// signature.symptom: "an operand is null"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<()[s0] : (s0 == 0, -(-s0 + 1) - 9 >= 0)>
#set1 = affine_set<(d0) : (1 == 0)>
#set2 = affine_set<()[s0, s1] : (s0 * 2 == 0, -s1 + 7 >= 0)>
module {
  func.func @f0(%arg0: i32, %arg1: memref<2xi32>, %arg2: i32, %arg3: i32, %arg4: index, %arg5: index) -> i32 {
    %0 = affine.if #set()[%arg5] -> i32 {
      affine.if #set1(%arg5) {
        affine.if #set2()[%arg4, %arg5] {
          affine.store %arg2, %arg1[0] : memref<2xi32>
        }
      }
      affine.yield %arg3 : i32
    } else {
      affine.yield %arg0 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-affine-loop-unswitch)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
