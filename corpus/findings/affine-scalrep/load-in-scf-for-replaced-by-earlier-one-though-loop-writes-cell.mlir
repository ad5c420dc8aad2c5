// regionfuzz-fault: version=1
// fault: A load in an `scf.for` is replaced by an earlier one, though the loop writes its cell.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-scalrep seed=1376970566
// id: "204c955499ef"
// aliases: ["8a27f230fc2d"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-scalrep"
// pass: "affine-scalrep"
// pipeline: "builtin.module(func.func(affine-scalrep))"
// function: "mlir::affine::affineScalarReplace"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %2, %arg0[0, 1] : memref<2x2xi32>`"
// firstDifference.expected: "12 in element 1"
// firstDifference.after: "`affine.store %1, %arg0[0, 1] : memref<2x2xi32>`"
// firstDifference.actual: "4 in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-scalrep"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store","arith.addi","scf.for"]
module {
  func.func @f0(%arg0: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> i32 {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = affine.load %arg0[0, 1] : memref<2x2xi32>
    scf.for %arg1 = %c0 to %c3 step %c1 {
      %c4_i32 = arith.constant 4 : i32
      %1 = affine.load %arg0[0, 1] : memref<2x2xi32>
      %2 = arith.addi %1, %c4_i32 : i32
      affine.store %2, %arg0[0, 1] : memref<2x2xi32>
    }
    return %0 : i32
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
