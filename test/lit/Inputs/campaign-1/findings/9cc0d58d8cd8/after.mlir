#map = affine_map<()[s0] -> (((s0 - 2) floordiv 4) * 4 + 2)>
module {
  func.func @f(%arg0: index {regionfuzz.value = 1 : index}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: i32 {regionfuzz.value = 3 : i32}) -> i32 {
    %0 = affine.for %arg3 = 2 to #map()[%arg0] step 4 iter_args(%arg4 = %arg1) -> (i32) {
      %2 = arith.addi %arg2, %arg2 : i32
      %3 = arith.addi %arg2, %arg2 : i32
      %4 = arith.addi %arg2, %arg2 : i32
      %5 = arith.addi %arg2, %arg2 : i32
      affine.yield %arg2 : i32
    }
    %1 = affine.for %arg3 = #map()[%arg0] to %arg0 iter_args(%arg4 = %0) -> (i32) {
      %2 = arith.addi %arg2, %arg2 : i32
      affine.yield %arg2 : i32
    }
    return %1 : i32
  }
}
