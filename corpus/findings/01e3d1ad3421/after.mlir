#map = affine_map<()[s0] -> (-s0 + 1)>
#map1 = affine_map<()[s0, s1] -> ((-s0 + 1) ceildiv s1)>
#map2 = affine_map<()[s0, s1] -> ((-s0 + 1) * ((-s0 + 1) ceildiv s1))>
#map3 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 1 : index}, %arg1: index {regionfuzz.value = 5 : index}) {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %0 = affine.apply #map()[%arg1]
    %c0 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %1 = affine.apply #map1()[%arg1, %arg0]
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %2 = affine.apply #map()[%arg1]
    %3 = affine.apply #map2()[%arg1, %arg0]
    scf.for %arg2 = %c0 to %3 step %c1_2 {
      %4:2 = affine.delinearize_index %arg2 into (%0, %1) : index, index
      %5 = affine.apply #map3(%4#1)[%arg1, %arg0]
      %6 = affine.apply #map4(%4#0)[%arg1]
    }
    return
  }
}
