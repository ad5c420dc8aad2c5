#set = affine_set<()[s0] : (s0 * -2 + 2 >= 0)>
module {
  func.func @f2(%arg0: memref<7xi16> {regionfuzz.value = dense<0> : tensor<7xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.if #set()[%arg2] {
    } else {
      affine.parallel (%arg3) = (0) to (symbol(%arg2)) {
        affine.store %arg1, %arg0[1] : memref<7xi16>
      }
    }
    return
  }
}
