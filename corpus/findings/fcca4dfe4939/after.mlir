module {
  func.func private @opaque0(index)
  func.func @f2(%arg0: index {regionfuzz.value = 1 : index}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.while (%arg2 = %c0_i32) : (i32) -> index {
      %1 = arith.cmpi slt, %arg2, %c1_i32 : i32
      scf.condition(%1) %c0 : index
    } do {
    ^bb0(%arg2: index):
      func.call @opaque0(%c0) : (index) -> ()
      scf.yield %arg1 : i32
    }
    return
  }
}
