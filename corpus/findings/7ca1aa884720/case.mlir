// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1936033597
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (6)>
#map2 = affine_map<() -> (5)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<() -> (1)>
#map5 = affine_map<() -> (3)>
#map6 = affine_map<() -> (4)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2xi8>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2xi8>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map2}> ({
    ^bb0(%arg10: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map1}> ({
      ^bb0(%arg11: index):
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map6}> ({
    ^bb0(%arg6: index):
      "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
      ^bb0(%arg7: index):
        %3 = "affine.load"(%arg0, %arg7) <{map = #map3}> : (memref<2xi8>, index) -> i8
        "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
        ^bb0(%arg8: index):
          "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
          ^bb0(%arg9: index):
            "affine.yield"() : () -> ()
          }) : () -> ()
          "affine.yield"() : () -> ()
        }) : () -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    "scf.for"(%0, %1, %0) ({
    ^bb0(%arg1: index):
      "scf.for"(%0, %1, %0) ({
      ^bb0(%arg2: index):
        "scf.for"(%0, %2, %0) ({
        ^bb0(%arg3: index):
          "scf.for"(%0, %0, %0) ({
          ^bb0(%arg4: index):
            "scf.for"(%0, %0, %0) ({
            ^bb0(%arg5: index):
              "scf.yield"() : () -> ()
            }) : (index, index, index) -> ()
            "scf.yield"() : () -> ()
          }) : (index, index, index) -> ()
          "scf.yield"() : () -> ()
        }) : (index, index, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
