// regionfuzz-fault: version=1
// fault: Only `memref.load` and `memref.store` count as dependences, and not other accesses or calls.
// upstream: 179284
// regressions: parallel-fusion-misses-non-memref-access

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=44893382
// id: "5ca32b3da46b"
// aliases: ["fb3c982500d4"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = affine.load %arg0[0] : memref<4xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[0] : memref<4xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's read of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f2(%arg0: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      memref.store %arg1, %arg0[%arg2] : memref<4xi32>
      scf.reduce
    }
    scf.parallel (%arg2) = (%c0) to (%c3) step (%c2) {
      %0 = affine.load %arg0[0] : memref<4xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=3954174651
// id: "07ea83c0065d"
// aliases: ["a32efcf8ccbc"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`func.call @opaque2() : () -> ()`"
// firstDifference.expected: "@opaque2()"
// firstDifference.after: "`func.call @opaque3() : () -> ()`"
// firstDifference.actual: "@opaque3()"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["an external call","scf.parallel"]
// signature.conditions: ["one value in two places"]
module {
  func.func private @opaque2()
  func.func private @opaque3()
  func.func @f4() {
    %c-3 = arith.constant -3 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque2() : () -> ()
      scf.reduce
    }
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque3() : () -> ()
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2190949797
// id: "e5218f7f0554"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = affine.load %arg0[%arg1] : memref<4xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg1] : memref<4xi8>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a read and a later loop's write of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i8 {regionfuzz.value = 9 : i8}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = affine.load %arg0[%arg1] : memref<4xi8>
      scf.reduce
    }
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      memref.store %arg2, %arg0[%arg3] : memref<4xi8>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2042576424
// id: "8b032df2456e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's read of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["a negative number","one value in two places"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: index {regionfuzz.value = 0 : index}) {
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      memref.store %arg1, %arg2[%arg0, %arg5] : memref<2x2xi8>
      scf.reduce
    }
    scf.parallel (%arg4, %arg5) = (%c-1, %c0) to (%arg3, %c2) step (%c1, %c1) {
      %0 = affine.load %arg2[0, 1] : memref<2x2xi8>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2434805046
// id: "5b886cf38752"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`func.call @opaque0() : () -> ()`"
// firstDifference.expected: "@opaque0()"
// firstDifference.after: "`func.call @opaque1() : () -> ()`"
// firstDifference.actual: "@opaque1()"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["an external call","scf.parallel"]
// signature.conditions: ["a negative number","one value in two places"]
module {
  func.func private @opaque0()
  func.func private @opaque1()
  func.func @f2() {
    %idx-3 = index.constant -3
    %c1 = arith.constant 1 : index
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque0() : () -> ()
      scf.reduce
    }
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque1() : () -> ()
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=3113458657
// id: "23d4975bad15"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = affine.load %arg0[(symbol(%arg3) * -2) mod 4] : memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[(symbol(%arg3) * -2) mod 4] : memref<2xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's read of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["a divided subscript","a scaled subscript","one value in two places"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: index {regionfuzz.value = 2 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg4) = (%c0) to (%arg2) step (%c1) {
      memref.store %arg1, %arg0[%arg4] : memref<2xi32>
      scf.reduce
    }
    scf.parallel (%arg4) = (%c0) to (%arg2) step (%c1) {
      %0 = affine.load %arg0[(symbol(%arg3) * -2) mod 4] : memref<2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2888347103
// id: "c368ec05304a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %arg1, %arg0[%arg2] : memref<2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg1, %arg0[%arg2] : memref<2xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's write of one buffer","memref.alloca","memref.store","scf.parallel"]
// signature.conditions: ["another access","one value in two places"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 0 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      memref.store %arg1, %arg0[%arg2] : memref<2xi32>
      scf.reduce
    }
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      %alloca = memref.alloca() : memref<2xi32>
      memref.copy %arg0, %alloca : memref<2xi32> to memref<2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=3515271703
// id: "09d3c0b7533f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %arg0, %arg1[%arg4] : memref<4xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg0, %arg1[%arg4] : memref<4xindex>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's read of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["a scaled subscript","one value in two places"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 3 : index}) {
    %c0 = arith.constant 0 : index
    scf.parallel (%arg4) = (%c0) to (%arg3) step (%arg2) {
      memref.store %arg0, %arg1[%arg4] : memref<4xindex>
      scf.reduce
    }
    scf.parallel (%arg4) = (%c0) to (%arg3) step (%arg2) {
      %0 = affine.load %arg1[symbol(%arg3) - symbol(%arg2)] : memref<4xindex>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=3515271703
// id: "175164248aad"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-fusion"
// pass: "scf-parallel-loop-fusion"
// pipeline: "builtin.module(scf-parallel-loop-fusion)"
// function: "mlir::scf::naivelyFuseParallelOps"
// source: "ParallelLoopFusion.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`%0 = affine.load %arg1[(symbol(%arg3) + symbol(%arg2)) floordiv 8] : memref<4xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg1[(symbol(%arg3) + symbol(%arg2)) floordiv 8] : memref<4xindex>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-fusion"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a write and a later loop's read of one buffer","affine.load","memref.store","scf.parallel"]
// signature.conditions: ["a divided subscript","one value in two places"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: index {regionfuzz.value = 3 : index}) {
    %c0 = arith.constant 0 : index
    scf.parallel (%arg4) = (%c0) to (%arg3) step (%arg2) {
      memref.store %arg0, %arg1[%arg4] : memref<4xindex>
      scf.reduce
    }
    scf.parallel (%arg4) = (%c0) to (%arg3) step (%arg2) {
      %0 = affine.load %arg1[(symbol(%arg3) + symbol(%arg2)) floordiv 8] : memref<4xindex>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
