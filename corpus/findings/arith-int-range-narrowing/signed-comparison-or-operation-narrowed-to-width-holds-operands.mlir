// regionfuzz-fault: version=1
// fault: A signed comparison or operation is narrowed to a width that holds its operands only as unsigned.
// upstream: 189676
// regressions: narrowing-signed-compare-of-unsigned-range

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1560281642
// id: "a4ddb804c32f"
// aliases: ["799a6b706074"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sgt, %0, %c128_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = arith.cmpi sgt, %1, %c-128_i8 : i8`"
// firstDifference.actual: "-1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.cmpi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}) -> i1 {
    %c128_i32 = arith.constant 128 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.andi %arg0, %c1_i32 : i32
    %1 = arith.cmpi sgt, %0, %c128_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3539411162
// id: "96ca97d88b0e"
// aliases: ["8f94a8b1668a"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %c65535_i32 : i32`"
// firstDifference.expected: "1"
// firstDifference.after: "`%3 = arith.extui %2 : i16 to i32`"
// firstDifference.actual: "0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.remsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}) -> i32 {
    %0 = arith.extui %arg0 : i8 to i32
    %c65535_i32 = arith.constant 65535 : i32
    %1 = arith.remsi %0, %c65535_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "d413b87fa9f3"
// aliases: ["799a6b706074"]
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(func.func(arith-int-range-narrowing{int-bitwidths-supported=8}))"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sgt, %0, %c10_i32 : i32`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%2 = arith.cmpi sgt, %1, %c10_i8 : i8`"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.cmpi"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i1 {
    %c255_i32 = arith.constant 255 : i32
    %c10_i32 = arith.constant 10 : i32
    %0 = arith.andi %arg0, %c255_i32 : i32
    %1 = arith.cmpi sgt, %0, %c10_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(arith-int-range-narrowing{int-bitwidths-supported=8}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3311919946
// id: "348603167350"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "NarrowElementwise::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.minsi %0, %c65535_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%c65535_i32 = arith.constant 65535 : i32`"
// firstDifference.actual: "65535"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f1() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %0 = arith.remsi %c0_i32, %c1_i32 : i32
    %1 = arith.minsi %0, %c65535_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1575746332
// id: "d7c4cbe17fcc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.minsi %0, %c255_i32 : i32`"
// firstDifference.expected: "3"
// firstDifference.after: "`%3 = arith.extui %2 : i8 to i32`"
// firstDifference.actual: "255"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.minsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %c255_i32 = arith.constant 255 : i32
    %0 = arith.andi %arg0, %c3_i32 : i32
    %1 = arith.minsi %0, %c255_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2380881154
// id: "ad6f451cd49a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %c7_i64 : i64`"
// firstDifference.expected: "1"
// firstDifference.after: "`%3 = arith.extsi %2 : i8 to i64`"
// firstDifference.actual: "3"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.remui"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = true}) -> i64 {
    %c7_i64 = arith.constant 7 : i64
    %0 = arith.extsi %arg0 : i1 to i64
    %1 = arith.remui %0, %c7_i64 : i64
    return %1 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=967165780
// id: "25e30c452b07"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowCmpI"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sle, %0, %c128_i16 : i16`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%false = arith.constant false`"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi","arith.remsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 6 : i16}) -> i1 {
    %c1_i16 = arith.constant 1 : i16
    %c128_i16 = arith.constant 128 : i16
    %0 = arith.remsi %arg0, %c1_i16 : i16
    %1 = arith.cmpi sle, %0, %c128_i16 : i16
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=544587076
// id: "5fabd57ace9e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi slt, %0, %c0_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = arith.cmpi slt, %arg0, %c0_i8 : i8`"
// firstDifference.actual: "-1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi","arith.extui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -117 : i8}) -> i1 attributes {regionfuzz.environment = 3 : i64} {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.cmpi slt, %0, %c0_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3739681169
// id: "c1d8eda33097"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.floordivsi %0, %c12 : index`"
// firstDifference.expected: "357913940"
// firstDifference.after: "`%1 = arith.index_castui %0 : i32 to index`"
// firstDifference.actual: "4294967295"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.floordivsi","arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -8 : i32}) -> index {
    %c12 = arith.constant 12 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.floordivsi %0, %c12 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3739681169
// id: "d2c276b1afbc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.floordivsi %0, %c12 : index`"
// firstDifference.expected: "357911210"
// firstDifference.after: "`%1 = arith.index_castui %0 : i32 to index`"
// firstDifference.actual: "4294964565"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.floordivsi","arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -32768 : i32}) -> index {
    %c12 = arith.constant 12 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.floordivsi %0, %c12 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4110102821
// id: "f64c27f8219d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sge, %0, %c65535_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = arith.cmpi sge, %1, %c-1_i16 : i16`"
// firstDifference.actual: "-1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi","arith.minui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}) -> i1 {
    %c9_i32 = arith.constant 9 : i32
    %0 = arith.minui %arg0, %c9_i32 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %1 = arith.cmpi sge, %0, %c65535_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3066580569
// id: "4dd3de2c4298"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowCmpI"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sge, %0, %c1_i32 : i32`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%false = arith.constant false`"
// firstDifference.actual: "0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.cmpi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> i1 {
    %c1_i32 = arith.constant 1 : i32
    %c32767_i32 = arith.constant 32767 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %0 = arith.addi %c32767_i32, %c1_i32_0 : i32
    %1 = arith.cmpi sge, %0, %c1_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4013092211
// id: "5098d496b569"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "NarrowElementwise::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c7 : index`"
// firstDifference.expected: "36"
// firstDifference.after: "`%c0 = arith.constant 0 : index`"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.divsi","arith.index_cast"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> index {
    %c255_i32 = arith.constant 255 : i32
    %c7 = arith.constant 7 : index
    %0 = arith.index_cast %c255_i32 : i32 to index
    %1 = arith.divsi %0, %c7 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4013092211
// id: "d5c7bf444ecc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %c2_i32 : i32`"
// firstDifference.expected: "1"
// firstDifference.after: "`%1 = arith.extui %0 : i8 to i32`"
// firstDifference.actual: "255"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.remsi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -1 : i8}) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.remsi %0, %c2_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3561549487
// id: "39ef1c63df93"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sgt, %0, %c0_i32 : i32`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%0 = arith.cmpi sgt, %arg0, %c0_i8 : i8`"
// firstDifference.actual: "0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi","arith.extui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -8 : i8}) -> i1 {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.cmpi sgt, %0, %c0_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2189913628
// id: "365a3711c397"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %c7 : index`"
// firstDifference.expected: "2"
// firstDifference.after: "`%3 = arith.index_castui %2 : i8 to index`"
// firstDifference.actual: "254"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.remsi"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}) -> index {
    %c7 = arith.constant 7 : index
    %c255 = arith.constant 255 : index
    %0 = arith.andi %arg0, %c255 : index
    %1 = arith.remsi %0, %c7 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=307390545
// id: "9c5b1d5acfe8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %c11 : index`"
// firstDifference.expected: "4"
// firstDifference.after: "`%3 = arith.index_cast %2 : i8 to index`"
// firstDifference.actual: "2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.remui"]
module {
  func.func @f2(%arg0: i1 {regionfuzz.value = true}) -> index {
    %0 = arith.index_cast %arg0 : i1 to index
    %c11 = arith.constant 11 : index
    %1 = arith.remui %0, %c11 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1674461764
// id: "e1e4a49d009c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %idx11 : index`"
// firstDifference.expected: "2"
// firstDifference.after: "`%c255 = arith.constant 255 : index`"
// firstDifference.actual: "255"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> index {
    %idx0 = index.constant 0
    %idx11 = index.constant 11
    %c255 = arith.constant 255 : index
    %0 = arith.xori %idx0, %c255 : index
    %1 = arith.remsi %0, %idx11 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1872201943
// id: "8165973f3c05"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %idx255 : index`"
// firstDifference.expected: "1"
// firstDifference.after: "`%3 = arith.index_castui %2 : i8 to index`"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.remsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 7 : index}) -> index {
    %idx255 = index.constant 255
    %idx1 = index.constant 1
    %0 = arith.andi %arg0, %idx1 : index
    %1 = arith.remsi %0, %idx255 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=2776947614
// id: "3f9af1b52925"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.expected: "1"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "5"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minui","arith.remsi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 5 : i32}) -> i32 {
    %c65535_i32 = arith.constant 65535 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.minui %c1_i32, %arg0 : i32
    %1 = arith.remsi %0, %c65535_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3272304128
// id: "7180ea729625"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowCmpI"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sgt, %0, %c128_i32 : i32`"
// firstDifference.expected: "0"
// firstDifference.after: "`%true = arith.constant true`"
// firstDifference.actual: "-1"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi"]
// signature.conditions: ["a large number"]
module {
  func.func @f0() -> i1 {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c128_i32 = arith.constant 128 : i32
    %0 = arith.maxsi %c1_i32, %c0_i32 : i32
    %1 = arith.cmpi sgt, %0, %c128_i32 : i32
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3707890995
// id: "b7b08b07294b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remsi %0, %c2 : index`"
// firstDifference.expected: "1"
// firstDifference.after: "`%1 = arith.index_castui %0 : i16 to index`"
// firstDifference.actual: "65535"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.remsi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = -1 : i16}) -> index {
    %0 = arith.index_castui %arg0 : i16 to index
    %c2 = arith.constant 2 : index
    %1 = arith.remsi %0, %c2 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1644657295
// id: "ca02b888984c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %c13_i64 : i64`"
// firstDifference.expected: "2"
// firstDifference.after: "`%3 = arith.extsi %2 : i8 to i64`"
// firstDifference.actual: "8"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.floordivsi","arith.remui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = 1 : i64}) -> i64 {
    %c-1977519091253884470_i64 = arith.constant -1977519091253884470 : i64
    %c13_i64 = arith.constant 13 : i64
    %0 = arith.floordivsi %arg0, %c-1977519091253884470_i64 : i64
    %1 = arith.remui %0, %c13_i64 : i64
    return %1 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1186021205
// id: "e112bd6250e6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.minsi %c10_i32, %0 : i32`"
// firstDifference.expected: "10"
// firstDifference.after: "`%1 = arith.extui %0 : i8 to i32`"
// firstDifference.actual: "254"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.minsi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -2 : i8}) -> i32 {
    %c10_i32 = arith.constant 10 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.minsi %c10_i32, %0 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1060811055
// id: "be7973bb1715"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %idx11 : index`"
// firstDifference.expected: "3"
// firstDifference.after: "`%3 = arith.index_cast %2 : i32 to index`"
// firstDifference.actual: "2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remui","index.casts"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -2 : i32}) -> index {
    %idx11 = index.constant 11
    %0 = index.casts %arg0 : i32 to index
    %1 = arith.remui %0, %idx11 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1177617354
// id: "dd5f52c82eff"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.maxsi %0, %c1_i32 : i32`"
// firstDifference.expected: "65534"
// firstDifference.after: "`%3 = arith.extui %2 : i16 to i32`"
// firstDifference.actual: "1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.maxsi"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c65535_i32 = arith.constant 65535 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.andi %arg0, %c65535_i32 : i32
    %1 = arith.maxsi %0, %c1_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1060811055
// id: "df43dd38d97f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %idx11 : index`"
// firstDifference.expected: "7"
// firstDifference.after: "`%3 = arith.index_cast %2 : i32 to index`"
// firstDifference.actual: "6"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remui","index.casts"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -10437 : i32}) -> index {
    %idx11 = index.constant 11
    %0 = index.casts %arg0 : i32 to index
    %1 = arith.remui %0, %idx11 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1526832048
// id: "a025f5862d51"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowCmpI"
// function: "NarrowCmpI::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.cmpi sle, %0, %c3 : index`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = arith.cmpi sle, %arg0, %c3_i32 : i32`"
// firstDifference.actual: "-1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowCmpI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.cmpi","arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -7 : i32}) -> i1 {
    %c3 = arith.constant 3 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.cmpi sle, %0, %c3 : index
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1363430703
// id: "034000c43db6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c6_i32 : i32`"
// firstDifference.expected: "42"
// firstDifference.after: "`%3 = arith.extui %2 : i8 to i32`"
// firstDifference.actual: "0"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.andi","arith.divsi"]
// signature.conditions: ["a large number","a negative number"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}) -> i32 {
    %c255_i32 = arith.constant 255 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = arith.andi %arg0, %c255_i32 : i32
    %1 = arith.divsi %0, %c6_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=899999729
// id: "07d9dd347b33"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c7 : index`"
// firstDifference.expected: "18"
// firstDifference.after: "`%1 = arith.index_castui %0 : i8 to index`"
// firstDifference.actual: "238"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.divsi","arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -128 : i8}) -> index attributes {regionfuzz.environment = 1 : i64} {
    %c7 = arith.constant 7 : index
    %0 = arith.index_castui %arg0 : i8 to index
    %1 = arith.divsi %0, %c7 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=3655343053
// id: "1ac47f64d8d7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%3 = arith.remui %2, %1 : i64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%7 = arith.extsi %6 : i8 to i64`"
// firstDifference.actual: "2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","arith.andi","arith.remsi","arith.remui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i64 {regionfuzz.value = -2 : i64}, %arg1: i64 {regionfuzz.value = -2 : i64}) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %c7_i64 = arith.constant 7 : i64
    %0 = arith.andi %arg0, %c7_i64 : i64
    %1 = arith.addi %0, %c1_i64 : i64
    %2 = arith.remsi %arg1, %1 : i64
    %3 = arith.remui %2, %1 : i64
    return %3 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=860392331
// id: "6d2cba58b09a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.minsi %0, %c1 : index`"
// firstDifference.expected: "1"
// firstDifference.after: "`%1 = arith.index_castui %0 : i32 to index`"
// firstDifference.actual: "4294967295"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.minsi"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -1 : i32}) -> index {
    %c1 = arith.constant 1 : index
    %0 = arith.index_castui %arg0 : i32 to index
    %1 = arith.minsi %0, %c1 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=4263521947
// id: "6efcbbe8bb45"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "NarrowElementwise::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.remui %0, %c7 : index`"
// firstDifference.expected: "1"
// firstDifference.after: "`%c3 = arith.constant 3 : index`"
// firstDifference.actual: "3"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.remui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f2() -> index {
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %0 = arith.addi %c0, %c-1 : index
    %1 = arith.remui %0, %c7 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1492188086
// id: "80f623bb7d40"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c3_i32 : i32`"
// firstDifference.expected: "44"
// firstDifference.after: "`%1 = arith.extui %0 : i8 to i32`"
// firstDifference.actual: "216"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.divsi","arith.extui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -122 : i8}) -> i32 attributes {regionfuzz.environment = 7 : i64} {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.divsi %0, %c3_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=1492188086
// id: "a388da9b75fe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c3_i32 : i32`"
// firstDifference.expected: "82"
// firstDifference.after: "`%1 = arith.extui %0 : i8 to i32`"
// firstDifference.actual: "254"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.divsi","arith.extui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -8 : i8}) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.extui %arg0 : i8 to i32
    %1 = arith.divsi %0, %c3_i32 : i32
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8,16,32})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-int-range-narrowing seed=899999729
// id: "c789a6f642ce"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-int-range-narrowing"
// pass: "arith-int-range-narrowing"
// pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})"
// blame: "NarrowElementwise"
// function: "doCast"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.divsi %0, %c7 : index`"
// firstDifference.expected: "35"
// firstDifference.after: "`%1 = arith.index_castui %0 : i8 to index`"
// firstDifference.actual: "255"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "NarrowElementwise"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.divsi","arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -8 : i8}) -> index {
    %c7 = arith.constant 7 : index
    %0 = arith.index_castui %arg0 : i8 to index
    %1 = arith.divsi %0, %c7 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-int-range-narrowing{int-bitwidths-supported=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
