// regionfuzz-fault: version=1
// fault: A loop in a region that is not converted leaves a block without a terminator.

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=884092032
// id: "4fbc51549a80"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 10
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "block with no terminator"
// signature.context: ["a nested region","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %c1_i64 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.for %arg1 = %c1_i64 to %c3_i64 step %c1_i64  : i64 {
      scf.for %arg2 = %c0 to %arg0 step %c1 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=994206986
// id: "329f14bf5b37"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "block with no terminator"
// signature.context: ["memref.store","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xf32>, %arg1: f32) {
    %c0_i64 = arith.constant 0 : i64
    %c5_i64 = arith.constant 5 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg2 = %c0_i64 to %c5_i64 step %c1_i64  : i64 {
      %c0 = arith.constant 0 : index
      memref.store %arg1, %arg0[%c0] : memref<2xf32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3714526215
// id: "692b63bf9fe7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "block with no terminator"
// signature.context: ["an external call","scf.for"]
// signature.exact: true
module {
  func.func private @opaque1()
  func.func @f2() {
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg0 = %c0_i64 to %c2_i64 step %c1_i64  : i64 {
      func.call @opaque1() : () -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1125776406
// id: "f6ebad3c5670"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "expects a non-empty block"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f2() {
    %c0_i64 = arith.constant 0 : i64
    %c4_i64 = arith.constant 4 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg0 = %c0_i64 to %c4_i64 step %c1_i64  : i64 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3547475545
// id: "b235b8acd5c0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "block with no terminator"
// signature.context: ["scf.for","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i1) {
    %c1_i64 = arith.constant 1 : i64
    %c6_i64 = arith.constant 6 : i64
    scf.for %arg3 = %c1_i64 to %c6_i64 step %c1_i64  : i64 {
      %0 = scf.if %arg2 -> (i8) {
        scf.yield %arg0 : i8
      } else {
        scf.yield %arg1 : i8
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=949424078
// id: "40f3c9c3d2b7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "block with no terminator"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c4_i64 = arith.constant 4 : i64
    %c7_i64 = arith.constant 7 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    scf.for %arg0 = %c0_i64 to %c4_i64 step %c1_i64  : i64 {
      %0 = arith.addi %arg0, %c7_i64 : i64
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
