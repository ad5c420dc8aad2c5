#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: index {regionfuzz.value = -2 : index}) -> i32 {
    %0 = affine.for %arg4 = 0 to #map()[%arg3] step 4 iter_args(%arg5 = %arg2) -> (i32) {
      %2 = arith.addi %arg5, %arg0 : i32
      %3 = arith.addi %arg1, %arg0 : i32
      %4 = arith.addi %arg1, %arg0 : i32
      %5 = arith.addi %arg1, %arg0 : i32
      affine.yield %arg1 : i32
    }
    %1 = affine.for %arg4 = #map()[%arg3] to %arg3 iter_args(%arg5 = %0) -> (i32) {
      %2 = arith.addi %arg5, %arg0 : i32
      affine.yield %arg1 : i32
    }
    return %1 : i32
  }
}
