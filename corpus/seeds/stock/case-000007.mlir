// regionfuzz: version=1 subject=mlir/lower-affine seed=2393187995
#map = affine_map<(d0) -> (d0 ceildiv 4 + d0, 6, -2)>
#map1 = affine_map<(d0)[s0] -> (0, d0 + s0 + d0 mod 6)>
#map2 = affine_map<()[s0] -> (s0 floordiv 6, s0)>
#map3 = affine_map<()[s0] -> (0, 6)>
#map4 = affine_map<(d0) -> (5, d0, d0 mod 6)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 + d0 ceildiv 8)>
#map6 = affine_map<(d0) -> (3, d0 ceildiv 2)>
#map7 = affine_map<(d0) -> (d0, 6)>
#set = affine_set<()[s0] : (s0 - 4 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i32) -> (index, index) {
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg0, %c7 : index
    %c940918643_i32 = arith.constant 940918643 : i32
    %c127_i32 = arith.constant 127 : i32
    %1 = affine.max #map(%0)
    %2 = affine.max #map1(%1)[%1]
    %3 = affine.max #map2()[%2]
    %4 = affine.max #map3()[%3]
    %5 = arith.muli %4, %3 : index
    %6 = affine.max #map4(%5)
    %7 = affine.max #map5(%6)[%6]
    %8 = affine.max #map6(%0)
    %9 = affine.if #set()[%8] -> index {
      %10 = arith.andi %5, %arg1 : index
      %low, %high = arith.mulsi_extended %arg2, %c940918643_i32 : i32
      %11 = arith.ori %low, %c127_i32 : i32
      %12 = arith.addi %11, %high : i32
      %13 = arith.index_cast %12 : i32 to index
      %14 = arith.addi %10, %13 : index
      affine.yield %14 : index
    } else {
      %10 = affine.max #map7(%8)
      affine.yield %10 : index
    }
    return %7, %9 : index, index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
