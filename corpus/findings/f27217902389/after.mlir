module {
  func.func @f0(%arg0: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0:2 = affine.delinearize_index %arg0 into (%arg0) : index, index
    scf.for %arg1 = %c0 to %arg0 step %c1 {
    }
    return
  }
}
