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
