// regionfuzz-fault: version=1
// fault: A load is lifted over a store to its cell.
// upstream: 176361

// -----
// regionfuzz: version=1 subject=mlir/move-dependencies seed=452310028
// id: "3ec453e2db2f"
// aliases: ["dd82e0c8e15e"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/move-dependencies"
// pass: "mlir/move-dependencies"
// pipeline: "builtin.module(regionfuzz-move-dependencies{stock=true})"
// firstDifference.before: "`%0 = affine.load %arg1[0, %arg3] : memref<2x2xi32>`"
// firstDifference.expected: "7"
// firstDifference.after: "`%0 = affine.load %arg1[0, %arg3] : memref<2x2xi32>`"
// firstDifference.actual: "0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/move-dependencies"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 7 : i32}, %arg1: memref<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: index {regionfuzz.value = 1 : index}) {
    affine.store %arg0, %arg1[0, %arg3] {regionfuzz.insertion_point} : memref<2x2xi32>
    %0 = affine.load %arg1[0, %arg3] : memref<2x2xi32>
    affine.store %0, %arg2[0] {regionfuzz.op} : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-move-dependencies{stock=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
