// regionfuzz-fault: version=1
// fault: An operand that must stay becomes null.
// regressions: dead-values-drops-operand-of-public-callee

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1039048942
// id: "7c6ca02c26db"
// aliases: ["a07cb5ccecf7"]
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["affine.for","option canonicalize=false"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %0 = affine.for %arg1 = 2 to 1 iter_args(%arg2 = %arg0) -> (i8) {
      affine.yield %c1_i8 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "1e9707b6ac9d"
// kind: "invalid-ir"
// property: "links"
// subject: "pipeline"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func @g(%arg0: i32) {
    return
  }
  func.func @f() {
    %c0_i32 = arith.constant 0 : i32
    call @g(%c0_i32) : (i32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3682252293
// id: "0d939b9a8ba9"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["scf.index_switch"]
// signature.exact: true
module {
  func.func @f2(%arg0: i32, %arg1: i32, %arg2: i32) {
    %c1 = arith.constant 1 : index
    %idx1 = index.constant 1
    %c3 = arith.constant 3 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.andi %c1, %idx1 : index
    scf.index_switch %0
    case 0 {
      scf.yield
    }
    case 2 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      %1 = scf.index_switch %c3 -> i32
      case 1 {
        scf.yield %arg2 : i32
      }
      case 0 {
        scf.yield %c1_i32 : i32
      }
      case 2 {
        func.call @f1() : () -> ()
        scf.yield %arg1 : i32
      }
      default {
        scf.yield %arg0 : i32
      }
    }
    return
  }
  func.func private @f1() {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2453156081
// id: "3179a4c6c5f9"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["scf.if"]
// signature.exact: true
module {
  func.func private @f3() {
    %true = arith.constant true
    scf.if %true {
      func.call @f3() : () -> ()
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2297932794
// id: "776b7ce2c3d5"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.for","an external call","scf.if"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f2() {
    affine.for %arg0 = 3 to 3 step 4 {
      %false = arith.constant false
      scf.if %false {
        func.call @opaque0() : () -> ()
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=896264422
// id: "78a338a91fa2"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// function: "mlir::constantTripCount"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::constantTripCount"
// signature.context: ["an external call","arith.remui","scf.for","scf.index_switch"]
// signature.exact: true
module {
  func.func @f0() {
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = arith.remui %c4, %c3 : index
    scf.index_switch %0
    case 0 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      %c3_0 = arith.constant 3 : index
      %c1 = arith.constant 1 : index
      scf.for %arg0 = %c0 to %c3_0 step %c1 {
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
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3263040637
// id: "b91b2bf16669"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// function: "mlir::constantTripCount"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::constantTripCount"
// signature.context: ["an external call","arith.cmpi","scf.for","scf.if"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    %c2 = arith.constant 2 : index
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.subi %arg0, %arg0 : index
    %1 = arith.cmpi sgt, %0, %c2 : index
    scf.if %1 {
      scf.for %arg1 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
        func.call @opaque1() : () -> ()
      }
    } else {
    }
    return
  }
  func.func private @opaque1()
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1953863900
// id: "d4ad1edf6821"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["affine.for","an external call"]
// signature.exact: true
module {
  func.func private @opaque1(index)
  func.func @f7() {
    affine.for %arg0 = 1 to 1 {
      %c0 = arith.constant 0 : index
      func.call @opaque1(%c0) : (index) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3274097229
// id: "7734a0d77b77"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["an external call","scf.while"]
// signature.exact: true
module {
  func.func private @opaque0(i8)
  func.func @f3() {
    scf.while : () -> () {
      %false = arith.constant false
      scf.condition(%false)
    } do {
      %c0_i8 = arith.constant 0 : i8
      func.call @opaque0(%c0_i8) : (i8) -> ()
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1038493992
// id: "2362bb3e737e"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["memref.load","option canonicalize=false","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>) {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    scf.for %arg1 = %c3 to %c6 step %c1 {
      %0 = memref.load %arg0[%c0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=243410731
// id: "8a6ece28cee6"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["memref.alloc","option canonicalize=false","scf.for"]
// signature.exact: true
module {
  func.func @f4(%arg0: i32) {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    scf.for %arg1 = %c0_i32 to %arg0 step %c1_i32  : i32 {
      %alloc = memref.alloc() : memref<2x2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=613831156
// id: "7b0be0532bdf"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["memref.load","option canonicalize=false","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      %0 = memref.load %arg0[%arg1] : memref<2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1379112330
// id: "1ae1ffbbe9f3"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["affine.load","option canonicalize=false","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>) {
    %false = arith.constant false
    scf.if %false {
      %0 = affine.load %arg0[0] : memref<2xi8>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=788993419
// id: "577d3bed362d"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["memref.alloc","option canonicalize=false","scf.if"]
// signature.exact: true
module {
  func.func @f2() {
    %true = arith.constant true
    scf.if %true {
      %alloc = memref.alloc() : memref<i32>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1718444658
// id: "66792d627bf9"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["option canonicalize=false","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xf32>) {
    %c0 = arith.constant 0 : index
    %false = arith.constant false
    scf.if %false {
      %0 = memref.load %arg0[%c0] : memref<2xf32>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=717915
// id: "42ce315d1af3"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["scf.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i8, %arg2: i32, %arg3: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg4 = %c0_i8 to %arg1 step %c1_i8 iter_args(%arg5 = %arg0) -> (i32)  : i8 {
      %1 = scf.parallel (%arg6) = (%c0) to (%c2) step (%c1) init (%arg0) -> i32 {
        %c0_i32 = arith.constant 0 : i32
        scf.reduce(%c0_i32 : i32) {
        ^bb0(%arg7: i32, %arg8: i32):
          scf.reduce.return %arg3 : i32
        }
      }
      %2 = arith.addi %1, %arg2 : i32
      scf.yield %2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2082682232
// id: "818b4447e4bd"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["option canonicalize=false","scf.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0) -> (index) {
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %1 = scf.parallel (%arg5) = (%c0) to (%c1_0) step (%c1_1) init (%arg3) -> index {
        %c0_2 = arith.constant 0 : index
        scf.reduce(%c0_2 : index) {
        ^bb0(%arg6: index, %arg7: index):
          scf.reduce.return %arg2 : index
        }
      }
      %2 = arith.addi %arg0, %1 : index
      %3 = arith.subi %2, %arg1 : index
      scf.yield %3 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3560146359
// id: "d7112016e968"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["option canonicalize=false","scf.index_switch","scf.parallel"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<2x2x2xindex>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    scf.index_switch %c0
    case 0 {
      scf.yield
    }
    case 2 {
      scf.yield
    }
    default {
      scf.parallel (%arg5, %arg6, %arg7) = (%c1, %arg2, %c3) to (%c2_0, %arg1, %c2) step (%c1, %c2, %c1) {
        memref.store %arg3, %arg0[%arg5, %arg4, %arg7] : memref<2x2x2xindex>
        scf.reduce
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=549829772
// id: "00d419e53827"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["scf.index_switch"]
// signature.exact: true
module {
  func.func private @opaque1(i1)
  func.func @f2() {
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %0 = arith.addi %idx0, %c1 : index
    scf.index_switch %0
    case 1 {
      scf.yield
    }
    case 3 {
      %false = arith.constant false
      func.call @opaque1(%false) : (i1) -> ()
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2404558082
// id: "4e9134c3cbc8"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["option canonicalize=false","scf.index_switch"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32) {
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    scf.index_switch %c0
    case 0 {
      scf.yield
    }
    case 1 {
      scf.yield
    }
    default {
      scf.index_switch %c3
      case 2 {
        affine.store %arg1, %arg0[1] : memref<2xi32>
        scf.yield
      }
      case 0 {
        scf.yield
      }
      case 3 {
        scf.yield
      }
      default {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=227378551
// id: "474722568ce2"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["arith.cmpi","scf.if"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    scf.if %0 {
      %c1 = arith.constant 1 : index
      func.call @f0(%c1) : (index) -> ()
    } else {
    }
    return
  }
  func.func @f1() {
    %idx0 = index.constant 0
    call @f0(%idx0) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1678736487
// id: "be11b94abe39"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["affine.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) {
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    affine.for %arg7 = %arg6 to 13 step 2 {
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0 = scf.parallel (%arg8, %arg9) = (%arg1, %c-1) to (%c1, %arg5) step (%c1_0, %c2) init (%arg5) -> index {
        %c0 = arith.constant 0 : index
        scf.reduce(%c0 : index) {
        ^bb0(%arg10: index, %arg11: index):
          scf.reduce.return %arg4 : index
        }
      }
      %1 = arith.addi %0, %arg3 : index
      %2 = arith.subi %arg2, %1 : index
      affine.store %2, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1687396865
// id: "da4a8bd3c2d0"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["option canonicalize=false","scf.parallel"]
// signature.exact: true
module {
  func.func private @f0(%arg0: index, %arg1: memref<2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c3) to (%c2, %arg0) step (%c1, %c1) {
      %0 = memref.load %arg1[%arg2, %arg3] : memref<2x2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2737041843
// id: "f3bbe189a549"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["scf.parallel","scf.while"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: index, %arg2: index, %arg3: i1) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.while (%arg4 = %arg0) : (i32) -> i32 {
      scf.condition(%arg3) %arg4 : i32
    } do {
    ^bb0(%arg4: i32):
      %1 = scf.parallel (%arg5, %arg6) = (%c0, %c0) to (%c3, %c2) step (%c1, %c1) init (%arg1) -> index {
        %c0_0 = arith.constant 0 : index
        scf.reduce(%c0_0 : index) {
        ^bb0(%arg7: index, %arg8: index):
          scf.reduce.return %arg2 : index
        }
      }
      %2 = arith.index_cast %1 : index to i32
      scf.yield %2 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1553966815
// id: "2dc5114a84e4"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["scf.if","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: memref<2x2xi16>, %arg6: index) {
    %c0 = arith.constant 0 : index
    %c-3_i32 = arith.constant -3 : i32
    scf.if %arg0 {
      %c3 = arith.constant 3 : index
      %c1 = arith.constant 1 : index
      %c1_0 = arith.constant 1 : index
      %0:2 = scf.parallel (%arg7) = (%c0) to (%c1) step (%c1_0) init (%arg1, %c-3_i32) -> (index, i32) {
        %c0_i32 = arith.constant 0 : i32
        scf.reduce(%arg2, %c0_i32 : index, i32) {
        ^bb0(%arg8: index, %arg9: index):
          scf.reduce.return %arg6 : index
        }, {
        ^bb0(%arg8: i32, %arg9: i32):
          %3 = arith.maxsi %arg8, %arg9 : i32
          scf.reduce.return %3 : i32
        }
      }
      %1 = arith.addi %c3, %0#0 : index
      %2 = arith.index_cast %1 : index to i16
      memref.store %2, %arg5[%arg3, %arg4] : memref<2x2xi16>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
