// regionfuzz: version=1 subject=core/slice-walk seed=3782962452
#map = affine_map<(d0, d1) -> (d0, d1 + 1)>
#map1 = affine_map<(d0, d1) -> (d0 + 1, d1)>
#map2 = affine_map<(d0, d1) -> (d0 + 2, d1 + 1)>
#map3 = affine_map<() -> (0)>
#map4 = affine_map<() -> (4)>
#map5 = affine_map<() -> (3)>
#map6 = affine_map<() -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<6x6xi8>, i64, memref<4xi8>, memref<4xi8>, index, i8, memref<4xi8>) -> i64, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<6x6xi8>, %arg1: i64, %arg2: memref<4xi8>, %arg3: memref<4xi8>, %arg4: index, %arg5: i8, %arg6: memref<4xi8>):
    %0 = "arith.constant"() <{value = 9 : i8}> : () -> i8
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "index.constant"() <{value = 2 : index}> : () -> index
    %3 = "index.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 6 : i8}> : () -> i8
    %5 = "arith.constant"() <{value = -3 : index}> : () -> index
    "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map5}> ({
    ^bb0(%arg10: index):
      "affine.for"() <{lowerBoundMap = #map3, operandSegmentSizes = array<i32: 0, 0, 0>, step = 1 : index, upperBoundMap = #map4}> ({
      ^bb0(%arg11: index):
        %18 = "affine.load"(%arg0, %arg10, %arg11) <{map = #map}> : (memref<6x6xi8>, index, index) -> i8
        %19 = "arith.addi"(%18, %0) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
        %20 = "affine.load"(%arg0, %arg10, %arg11) <{map = #map1}> : (memref<6x6xi8>, index, index) -> i8
        %21 = "arith.addi"(%20, %19) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
        "affine.store"(%21, %arg0, %arg10, %arg11) <{map = #map2}> : (i8, memref<6x6xi8>, index, index) -> ()
        "affine.yield"() : () -> ()
      }) : () -> ()
      "affine.yield"() : () -> ()
    }) : () -> ()
    %6 = "arith.addi"(%arg1, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
    %7 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi8>
    "memref.copy"(%arg3, %7) : (memref<4xi8>, memref<4xi8>) -> ()
    "scf.parallel"(%1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg9: index):
      %14 = "memref.load"(%7, %arg9) <{nontemporal = false}> : (memref<4xi8>, index) -> i8
      %15 = "arith.subi"(%arg9, %arg4) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      %16 = "arith.cmpi"(%arg5, %4) <{predicate = 5 : i64}> : (i8, i8) -> i1
      %17 = "arith.select"(%16, %15, %5) : (i1, index, index) -> index
      "memref.store"(%14, %arg2, %arg9) <{nontemporal = false}> : (i8, memref<4xi8>, index) -> ()
      "scf.reduce"() : () -> ()
    }) : (index, index, index) -> ()
    "scf.parallel"(%1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg8: index):
      %9 = "memref.load"(%arg2, %arg8) <{nontemporal = false}> : (memref<4xi8>, index) -> i8
      %10 = "memref.alloca"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i8>
      "affine.store"(%arg5, %10) <{map = #map6}> : (i8, memref<i8>) -> ()
      %11 = "memref.load"(%10) <{nontemporal = false}> : (memref<i8>) -> i8
      %12 = "arith.addi"(%11, %9) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
      "memref.store"(%12, %10) <{nontemporal = false}> : (i8, memref<i8>) -> ()
      %13 = "memref.load"(%10) <{nontemporal = false}> : (memref<i8>) -> i8
      "memref.store"(%13, %arg3, %arg8) <{nontemporal = false}> : (i8, memref<4xi8>, index) -> ()
      "scf.reduce"() {regionfuzz.arguments = [[0, 0]]} : () -> ()
    }) : (index, index, index) -> ()
    "scf.parallel"(%1, %2, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    ^bb0(%arg7: index):
      %8 = "memref.load"(%arg3, %arg7) <{nontemporal = false}> : (memref<4xi8>, index) -> i8
      "memref.store"(%8, %7, %arg7) <{nontemporal = false}> : (i8, memref<4xi8>, index) -> ()
      "scf.reduce"() : () -> ()
    }) : (index, index, index) -> ()
    "memref.copy"(%7, %arg6) : (memref<4xi8>, memref<4xi8>) -> ()
    "func.return"(%6) : (i64) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-slice-walk)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
