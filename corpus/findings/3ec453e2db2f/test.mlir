// regionfuzz: version=1 subject=mlir/move-dependencies seed=452310028
// RUN: regionfuzz replay --no-baseline %s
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

// Stock tools do not pin the fault down: no stock tool checks this.
// The fault: element 0 of argument 2 is 0, not 7
