// regionfuzz-fault: version=1
// fault: A step of zero gives a null bound.
// upstream: 181893
// input: degenerate
// regressions: coalescing-crashes-on-zero-step

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-coalescing seed=3575097638
// id: "a400153e1320"
// aliases: ["3d97bce5e700"]
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-coalescing"
// pass: "affine-loop-coalescing"
// pipeline: "builtin.module(func.func(affine-loop-coalescing))"
// blame: "mlir::getValueOrCreateConstantIntOp"
// function: "mlir::getValueOrCreateConstantIntOp"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 10
// unusual: "it has a loop with a step of zero"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-coalescing"
// signature.code: "mlir::getValueOrCreateConstantIntOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::coalescePerfectlyNestedSCFForLoops"
// signature.context: ["scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) -> i8 {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = scf.for %arg2 = %c0 to %arg1 step %arg0 iter_args(%arg3 = %c1_i8) -> (i8) {
      %1 = scf.for %arg4 = %c0_0 to %c4 step %c0_0 iter_args(%arg5 = %arg3) -> (i8) {
        scf.yield %arg3 : i8
      }
      scf.yield %1 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-coalescing))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1936033597
// id: "7ca1aa884720"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.coalesce: mlir::getValueOrCreateConstantIntOp"
// source: "Utils.cpp (MLIRArithUtils)"
// ops: 37
// unusual: "it has a loop with a step of zero"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.coalesce"
// signature.code: "mlir::getValueOrCreateConstantIntOp"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["affine.for","scf.for"]
// signature.exact: true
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
