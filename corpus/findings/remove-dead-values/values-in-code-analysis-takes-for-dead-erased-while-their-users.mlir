// regionfuzz-fault: version=1
// fault: Values in code that the analysis takes for dead are erased while their users stay.
// regressions: dead-values-uncalled-private-function

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4006733829
// id: "079c6a29ce92"
// aliases: ["ab07af485bad","7219e024ce6f"]
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1, %arg2: i1) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %c5_i32 = arith.constant 5 : i32
    cf.cond_br %arg1, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %0:2 = scf.parallel (%arg3, %arg4, %arg5) = (%idx0, %idx0, %idx0) to (%c1, %c1, %c1) step (%c1, %c1, %c1) init (%arg1, %c5_i32) -> (i1, i32) {
      scf.reduce(%arg0, %c0_i32 : i1, i32) {
      ^bb0(%arg6: i1, %arg7: i1):
        scf.reduce.return %arg2 : i1
      }, {
      ^bb0(%arg6: i32, %arg7: i32):
        %2 = arith.maxsi %arg6, %arg7 : i32
        scf.reduce.return %2 : i32
      }
    }
    %1 = arith.extsi %0#0 : i1 to i32
    return %1 : i32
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4058418426
// id: "15c08c7f59d2"
// aliases: ["08c03130d2d6"]
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch","a nested region"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // pred: ^bb0
    %1 = affine.for %arg1 = 1 to 7 step 2 iter_args(%arg2 = %0) -> (index) {
      %2 = affine.load %arg0[%arg1] : memref<2xi32>
      affine.yield %0 : index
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=611162381
// id: "e91fa05f3695"
// aliases: ["67b1b35c6f7f"]
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 9
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch","a nested region"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %0 = scf.execute_region -> index {
      cf.br ^bb2(%arg2 : index)
    ^bb1:  // no predecessors
      cf.br ^bb2(%arg1 : index)
    ^bb2(%1: index):  // 2 preds: ^bb0, ^bb1
      scf.yield %1 : index
    }
    memref.store %0, %arg0[%c0] : memref<2xindex>
    cf.br ^bb1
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
// regionfuzz: version=1 subject=pipeline seed=0
// id: "cb341e571aef"
// kind: "crash"
// property: "survives"
// subject: "pipeline"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// function: "mlir::constantTripCount"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::constantTripCount"
// signature.context: ["an external call","scf.for"]
// signature.exact: true
module {
  func.func private @ext()
  func.func private @unused(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
      func.call @ext() : () -> ()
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4053381532
// id: "ff7b89f9bd89"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["a branch"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) -> index {
    cf.br ^bb2(%arg0 : index)
  ^bb1:  // no predecessors
    cf.br ^bb2(%arg1 : index)
  ^bb2(%0: index):  // 2 preds: ^bb0, ^bb1
    return %0 : index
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3900130438
// id: "0d0596a6d129"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values{canonicalize=false})"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.context: ["memref.alloca","option canonicalize=false","scf.if"]
// signature.exact: true
module {
  func.func @f0() {
    %false = arith.constant false
    scf.if %false {
      %alloca = memref.alloca() : memref<2x2xindex>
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=902163929
// id: "5983048291f7"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %c1_i32_0) -> (i32) {
      %1:2 = scf.parallel (%arg4, %arg5) = (%c3, %c0) to (%c6, %c1) step (%c3, %c1) init (%c1, %c1_i32) -> (index, i32) {
        %c12 = arith.constant 12 : index
        scf.reduce(%c12, %arg0 : index, i32) {
        ^bb0(%arg6: index, %arg7: index):
          %3 = arith.muli %arg6, %arg7 : index
          scf.reduce.return %3 : index
        }, {
        ^bb0(%arg6: i32, %arg7: i32):
          scf.reduce.return %arg1 : i32
        }
      }
      %2 = arith.addi %arg3, %1#1 : i32
      affine.yield %2 : i32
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=962872471
// id: "9cb9585a0561"
// kind: "invalid-ir"
// property: "links"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 4
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "an operand is null"
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    return %arg0 : index
  ^bb1:  // no predecessors
    return %c1 : index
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=2019175785
// id: "8d946435f103"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// function: "mlir::constantTripCount"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 13
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::constantTripCount"
// signature.context: ["a branch","a nested region","scf.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xindex>, %arg1: i1, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb2
  ^bb1:  // no predecessors
    scf.for %arg3 = %c0 to %arg2 step %c1 {
      scf.execute_region {
        cf.cond_br %arg1, ^bb2, ^bb1
      ^bb1:  // 2 preds: ^bb0, ^bb2
        scf.yield
      ^bb2:  // pred: ^bb0
        %0 = memref.load %arg0[%c0] : memref<2xindex>
        cf.br ^bb1
      }
    }
    cf.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb2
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1572881600
// id: "d2c5f45bef0b"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["scf.if"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f0(%arg0: i1, %arg1: i16) -> i16 {
    %0 = scf.if %arg0 -> (i16) {
      %c1_i16 = arith.constant 1 : i16
      scf.yield %c1_i16 : i16
    } else {
      scf.yield %arg1 : i16
    }
    return %0 : i16
  }
  func.func @f1(%arg0: i16) -> i16 {
    %true = arith.constant true
    %0 = call @f0(%true, %arg0) : (i1, i16) -> i16
    return %0 : i16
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3649947689
// id: "c745f296faea"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.context: ["an external call","scf.if","scf.while"]
// signature.exact: true
module {
  func.func private @opaque2()
  func.func @f3() {
    scf.while : () -> () {
      %false = arith.constant false
      scf.condition(%false)
    } do {
      %false = arith.constant false
      scf.if %false {
        func.call @opaque2() : () -> ()
      } else {
      }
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=4164242584
// id: "59af0b98af48"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "a pattern that the pass gave invalid IR"
// function: "mlir::constantTripCount"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 11
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.code: "a pattern that the pass gave invalid IR"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::constantTripCount"
// signature.context: ["a branch","an external call","scf.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func private @opaque1()
  func.func @f3() {
    %c0 = arith.constant 0 : index
    cf.br ^bb2
  ^bb1:  // no predecessors
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %c4 step %c1 {
      func.call @opaque1() : () -> ()
    }
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=264173963
// id: "7ce04b91115e"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["a nested region"]
// signature.exact: true
module {
  func.func private @f0() {
    return
  }
  func.func private @f4(%arg0: i32, %arg1: i32, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %arg0) -> (i32) {
      func.call @f0() : () -> ()
      scf.yield %arg1 : i32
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1597966809
// id: "fb4c965a567b"
// kind: "crash"
// property: "survives"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "Segmentation fault"
// signature.context: ["a nested region"]
// signature.conditions: ["a call"]
// signature.exact: true
module {
  func.func private @f7(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0:2 = scf.for %arg3 = %c0 to %c1_0 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg0) -> (i32, i32) {
      scf.yield %arg1, %arg2 : i32, i32
    }
    return %0#0 : i32
  }
  func.func @f10() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %0 = call @f7(%c1_i32, %c1_i32_1, %c1_i32_0) : (i32, i32, i32) -> i32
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
