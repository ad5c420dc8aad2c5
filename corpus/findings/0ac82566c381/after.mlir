#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 3 : i32}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = 2 : index}) -> i32 {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = affine.apply #map()[%c3, %arg2, %c2]
    %1 = scf.for %arg3 = %c3 to %0 step %c2 iter_args(%arg4 = %arg0) -> (i32) {
      scf.yield %arg1 : i32
    }
    %2 = scf.for %arg3 = %0 to %arg2 step %c2 iter_args(%arg4 = %1) -> (i32) {
      scf.yield %arg1 : i32
    }
    return %2 : i32
  }
}
