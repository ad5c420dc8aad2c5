// regionfuzz-fault: version=1
// fault: A subscript such as `%0#1` of an affine access is printed, and cannot be parsed.

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=1092412623
// id: "6da6736a88d4"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax does not parse back: expected _ in affine map"
// signature.context: ["affine.store"]
// signature.exact: true
#map = affine_map<(d0) -> (d0, 3, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi32>, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 7 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2:2 = "affine.delinearize_index"(%arg1, %1) <{static_basis = array<i64: -9223372036854775808, 4>}> : (index, index) -> (index, index)
    "affine.store"(%0, %arg0, %2#0) <{map = #map}> : (i32, memref<2x2x2xi32>, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=4040490370
// id: "8fbcafbbb018"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax does not parse back: expected _"
// signature.context: ["affine.store"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (s0, -(d0 + s0), 1)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2x2xi8>, i8, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<2x2x2xi8>, %arg1: i8, %arg2: index):
    %0 = "arith.constant"() <{value = 4 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2:3 = "affine.delinearize_index"(%arg2, %0, %1) <{static_basis = array<i64: -9223372036854775808, -9223372036854775808>}> : (index, index, index) -> (index, index, index)
    "affine.store"(%arg1, %arg0, %2#2, %2#2) <{map = #map}> : (i8, memref<2x2x2xi8>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=263404265
// id: "5ba2269ae0e9"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax does not parse back: expected _ at end of SSA symbol"
// signature.context: ["affine.store"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#map = affine_map<(d0)[s0, s1] -> (-d0 + s1 + s0 mod 2, 4)>
"builtin.module"() ({
  "func.func"() <{function_type = (i32, memref<2x2xi32>, index, index) -> (), sym_name = "f1"}> ({
  ^bb0(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index, %arg3: index):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1:2 = "affine.delinearize_index"(%arg3, %0) <{static_basis = array<i64: 2, -9223372036854775808>}> : (index, index) -> (index, index)
    "affine.store"(%arg0, %arg1, %1#0, %1#0, %arg2) <{map = #map}> : (i32, memref<2x2xi32>, index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
