// regionfuzz-fault: version=1
// fault: Two truncations fold to one that keeps the outer flag.

// -----
// regionfuzz: version=1 subject=mlir/convert-elementwise-to-linalg seed=603577395
// id: "e8ce9f59581a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-elementwise-to-linalg"
// pass: "convert-elementwise-to-linalg"
// pipeline: "builtin.module(convert-elementwise-to-linalg)"
// blame: "fold of 'arith.trunci'"
// function: "mlir::arith::TruncIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.trunci %0 overflow<nuw> : tensor<?x?x?xi32> to tensor<?x?x?xi8>`"
// firstDifference.expected: "6 in element 4"
// firstDifference.after: "`%0 = arith.trunci %arg0 overflow<nuw> : tensor<?x?x?xi64> to tensor<?x?x?xi8>`"
// firstDifference.actual: "poison in element 4"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.trunci'"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci"]
// signature.conditions: ["a dynamic size","a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: tensor<?x?x?xi64> {regionfuzz.value = dense<[[[0, 134, 9223372036854775807, 262], [-9223372036854775802, 9223372036854775807, -6590497065955001926, 4294967297], [3346268749236279099, 7299665080354340633, 3, 127]], [[8767152250153710955, 8809160963473117608, -6831353086242982712, 2147483648], [255, 6471799147592394825, -4793149496295457067, -1968809013512117039], [9223372036854775807, 0, -2169682035264166433, 9223372036854775807]], [[-2519263600928056153, -1, -9223372036854775808, 9223372036854775807], [7777461657396171439, 6, -3770350986281265517, -9223372036854775807], [-259371961402851511, 129, -1, 0]], [[2147483647, -9223372036854775808, 256, -9223372036854775808], [1, 3664057245522298852, -9223372036854775808, 4294967296], [128, -8467216420287003324, 3, 257]], [[9016146927253989374, 0, -9223372036854775808, -9223372036854775802], [706961605743457566, 9, 5616334527835865772, 134], [7527556342146629862, 4294967295, 9223372036854775807, -9223372036854775807]], [[-5892668675520057431, 6, -9223372036854775808, 2147483649], [2147483647, 257, -7543831675752643024, 8452834023637682599], [2147483647, 2147483647, -9223372036854775808, -9223372036854775802]]]> : tensor<6x3x4xi64>}) -> tensor<?x?x?xi8> attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.trunci %arg0 : tensor<?x?x?xi64> to tensor<?x?x?xi32>
    %1 = arith.trunci %0 overflow<nuw> : tensor<?x?x?xi32> to tensor<?x?x?xi8>
    return %1 : tensor<?x?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-elementwise-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-expand-index-ops seed=2211588792
// id: "aa35e20ef12c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-expand-index-ops"
// pass: "affine-expand-index-ops"
// pipeline: "builtin.module(affine-expand-index-ops)"
// blame: "fold of 'arith.trunci'"
// function: "mlir::arith::TruncIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.trunci %0 overflow<nuw> : i16 to i8`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = arith.trunci %arg0 overflow<nuw> : i32 to i8`"
// firstDifference.actual: "poison"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.trunci'"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2147483648 : i32}) -> i8 attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %0 overflow<nuw> : i16 to i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=970480546
// id: "37c38216a9ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "fold of 'arith.trunci'"
// function: "mlir::arith::TruncIOp::fold"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%2 = arith.trunci %1 overflow<nsw> : vector<2xi8> to vector<2xi2>`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = arith.trunci %arg0 overflow<nsw> : vector<2xi16> to vector<2xi2>`"
// firstDifference.actual: "poison in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.trunci'"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.trunci"]
// signature.conditions: ["attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<2xi16> {regionfuzz.value = dense<[-8192, 23269]> : tensor<2xi16>}) -> vector<2xi2> attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.trunci %arg0 : vector<2xi16> to vector<2xi3>
    %1 = arith.extsi %0 : vector<2xi3> to vector<2xi8>
    %2 = arith.trunci %1 overflow<nsw> : vector<2xi8> to vector<2xi2>
    return %2 : vector<2xi2>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=1734110024
// id: "41f6e920755b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-arith-to-llvm"
// pass: "convert-arith-to-llvm"
// pipeline: "builtin.module(convert-arith-to-llvm)"
// function: "ArithToLLVMConversionPass::runOnOperation"
// source: "ArithToLLVM.cpp (MLIRArithToLLVM)"
// firstDifference.before: "`%1 = arith.trunci %0 overflow<nsw, nuw> : i16 to i8`"
// firstDifference.expected: "6"
// firstDifference.after: "`%1 = llvm.trunc %arg0 overflow<nsw, nuw> : i32 to i8`"
// firstDifference.actual: "poison"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -2147483642 : i32}) -> i8 attributes {regionfuzz.environment = 15 : i64} {
    %0 = arith.trunci %arg0 : i32 to i16
    %1 = arith.trunci %0 overflow<nsw, nuw> : i16 to i8
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1721936694
// id: "20ef07777b24"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`%1 = arith.trunci %0 overflow<nsw, nuw> : vector<3xi16> to vector<3xi4>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`%0 = arith.trunci %arg0 overflow<nsw, nuw> : vector<3xi32> to vector<3xi4>`"
// firstDifference.actual: "poison in element 1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "the result computes something else"
// signature.context: ["arith.trunci","vector.mask"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f0(%arg0: vector<3xi32> {regionfuzz.value = dense<[-2, -2147483647, 6]> : tensor<3xi32>}, %arg1: vector<2x2xi1> {regionfuzz.value = dense<[[true, true], [false, false]]> : tensor<2x2xi1>}) -> vector<3xi4> attributes {regionfuzz.environment = 5 : i64} {
    vector.mask %arg1 { vector.yield } : vector<2x2xi1>
    %0 = arith.trunci %arg0 : vector<3xi32> to vector<3xi16>
    %1 = arith.trunci %0 overflow<nsw, nuw> : vector<3xi16> to vector<3xi4>
    return %1 : vector<3xi4>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.rewrite_narrow_types
      } : !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
