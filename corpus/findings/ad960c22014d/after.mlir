module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = arith.cmpf ugt, %arg1, %arg0 : f64
    %1 = arith.select %0, %arg1, %arg0 : f64
    %2 = arith.cmpf uno, %arg0, %arg0 : f64
    %3 = arith.select %2, %arg0, %1 : f64
    return %3 : f64
  }
}
