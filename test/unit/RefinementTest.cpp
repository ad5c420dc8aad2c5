//===- RefinementTest.cpp - What counts as computing the same -------------===//

#include "mlir/Dialect/Math/IR/Math.h"
#include "regionfuzz/Harness/Harness.h"
#include "regionfuzz/Interpreter/CustomOp.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "test/unit/TextChange.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

TEST(Inputs, HaveSizesThatDiffer) {
  EXPECT_EQ(judge(R"(
    func.func @f(%m: memref<?x?xi32>) -> index {
      %c0 = arith.constant 0 : index
      %rows = memref.dim %m, %c0 : memref<?x?xi32>
      return %rows : index
    })",
                  {"constant 0", "constant 1"}),
            differs);
}

TEST(Inputs, HaveSizesThatAgreeOnlyWhereTheyMust) {
  const char *matmul = R"(
    func.func @f(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> index {
      %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>)
          outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
      %c0 = arith.constant 0 : index
      %rows = tensor.dim %r, %c0 : tensor<?x?xf32>
      return %rows : index
    })";
  EXPECT_EQ(judge(matmul, {"dim %0", "dim %arg0"}), "holds");
  EXPECT_EQ(judge(matmul, {"dim %0", "dim %arg1"}), differs);
}

TEST(Inputs, HaveOffsetsAndGaps) {
  const char *rebuilt = R"(
    !row = memref<4xi32, strided<[?], offset: ?>>
    func.func @f(%m: !row) -> i32 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %base, %offset, %size, %stride = memref.extract_strided_metadata %m
          : !row -> memref<i32>, index, index, index
      %v = memref.reinterpret_cast %base to offset: [%offset], sizes: [4], strides: [%stride]
          : memref<i32> to !row
      %r = memref.load %v[%c1] : !row
      return %r : i32
    })";
  EXPECT_EQ(judge(rebuilt, {"[%offset]", "[%c0]"}), differs);
  EXPECT_EQ(judge(rebuilt, {"[%strides]", "[%c1]"}), differs);
}

TEST(Inputs, HaveVScalesThatDiffer) {
  EXPECT_EQ(judge(R"(
    func.func @f() -> index {
      %n = vector.vscale
      return %n : index
    })",
                  {"vector.vscale", "arith.constant 1 : index"}),
            differs);
}

TEST(Inputs, FitAMatmulOfSixteenBySixteen) {
  EXPECT_EQ(judge(R"(
    !t = tensor<16x16xf32>
    func.func @f(%a: !t, %b: !t) -> !t {
      %once = linalg.matmul ins(%a, %b : !t, !t) outs(%a : !t) -> !t
      %twice = linalg.matmul ins(%once, %b : !t, !t) outs(%a : !t) -> !t
      return %twice : !t
    })",
                  {"ins(%0, %arg1", "ins(%arg1, %0"}),
            differs);
}

static constexpr const char *branch = R"(
  func.func private @effect()
  func.func @f(%c: i1) {
    %poison = ub.poison : i1
    scf.if %c { func.call @effect() : () -> () }
    scf.if %c {}
    return
  })";

TEST(Poison, InALiveConditionIsAMiscompile) {
  EXPECT_EQ(judge(branch, {"if %arg0", "if %0"}), differs);
}

TEST(Poison, InAConditionThatDecidesNothingIsInconclusive) {
  EXPECT_EQ(judge(branch, {"if %arg0 {\n    }", "if %0 {}"}),
            "inconclusive: in the result: poison decides a branch, address or "
            "divisor");
}

static constexpr const char *exponential = R"(
  func.func @f(%x: f32) -> f32 {
    %r = math.expm1 %x : f32
    return %r : f32
  })";

TEST(Approximations, TellOneFunctionFromAnother) {
  EXPECT_EQ(judge(exponential, {"math.expm1", "math.sinh"}), differs);
}

TEST(Approximations, AllowAnotherFormula) {
  std::string pinned = exponential;
  pinned.replace(pinned.find("math.expm1"), 10, "math.exp2");
  EXPECT_EQ(judge(pinned, {"%0 = math.exp2 %arg0", R"(
    %two = arith.constant 2.0 : f32
    %0 = math.powf %two, %arg0)"}),
            "holds");
}

TEST(Libraries, HaveTheirMeaningOrNone) {
  EXPECT_EQ(judge(exponential, {.pipeline = "convert-math-to-libm"}), "holds");
  EXPECT_EQ(judge(exponential,
                  {"%0 = math.expm1 %arg0 : f32\n    return %0 : f32\n  }", R"(
      %0 = call @fast_expm1(%arg0) : (f32) -> f32
      return %0 : f32
    }
    func.func private @fast_expm1(f32) -> f32)"}),
            "inconclusive: the result calls an unknown library");
}

TEST(Addresses, AreNotCompared) {
  EXPECT_EQ(judge(R"(
    func.func @f() -> index {
      %unused = memref.alloca() : memref<i8>
      %m = memref.alloc() : memref<i8>
      %address = memref.extract_aligned_pointer_as_index %m : memref<i8> -> index
      return %address : index
    })",
                  {.pipeline = "canonicalize"}),
            "inconclusive: the outcome depends on addresses");
}

TEST(Leaks, CountOnlyWhereTheSubjectPromisesNone) {
  const char *freeing = R"(
    func.func @f() -> memref<i8> {
      %scratch = memref.alloc() : memref<i8>
      %returned = memref.alloc() : memref<i8>
      memref.dealloc %scratch : memref<i8>
      return %returned : memref<i8>
    })";
  Change forgets = {"memref.dealloc %alloc : memref<i8>"};
  EXPECT_EQ(judge(freeing, forgets), "holds");
  forgets.promises.freesBuffers = true;
  EXPECT_EQ(judge(freeing, forgets), "violated: the result leaks a buffer");
  EXPECT_EQ(judge(freeing,
                  {"alloc()", "alloc() {alignment = 8}", "", forgets.promises}),
            "holds");
}

/// Checks that `pipeline` is compared: it holds, and a fault before it shows.
static void expectCompared(const char *ir, const char *pipeline,
                           const char *from, const char *to) {
  EXPECT_EQ(judge(ir, {.pipeline = pipeline}), "holds");
  EXPECT_EQ(judge(ir, {from, to, pipeline}), differs);
}

TEST(Drivers, CompareAcrossBufferization) {
  // The poison must not hide the element that is wrong.
  expectCompared(R"(
    func.func @f(%t: tensor<?xf32>, %x: f32) -> tensor<?xf32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %poison = ub.poison : f32
      %y = arith.addf %x, %x : f32
      %u = tensor.insert %poison into %t[%c0] : tensor<?xf32>
      %v = tensor.insert %y into %u[%c1] : tensor<?xf32>
      return %v : tensor<?xf32>
    })",
                 "one-shot-bufferize{bufferize-function-boundaries}", "addf",
                 "mulf");
}

static constexpr const char *lowering =
    "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts";

TEST(Drivers, CompareBufferArgumentsAcrossLowering) {
  expectCompared(R"(
    !row = memref<?xi16, strided<[?], offset: ?>>
    func.func @f(%m: !row, %v: vector<2xi16>) {
      %c1 = arith.constant 1 : index
      %x = vector.extract %v[0] : i16 from vector<2xi16>
      memref.store %x, %m[%c1] : !row
      return
    })",
                 lowering, "%arg1[0]", "%arg1[1]");
}

TEST(Drivers, CompareExternalCallsAndPrintsAcrossLowering) {
  const char *calls = R"(
    func.func private @use(memref<2xi8>, index) -> index
    func.func @f(%m: memref<2xi8>, %i: index) {
      %j = arith.addi %i, %i : index
      %k = call @use(%m, %j) : (memref<2xi8>, index) -> index
      vector.print %k : index
      return
    })";
  expectCompared(calls, lowering, "addi", "muli");
}

TEST(Drivers, FollowAnEntryThatIsMergedIntoAnother) {
  expectCompared(R"(
    func.func @f(%x: i8) -> i8 {
      %r = arith.addi %x, %x : i8
      return %r : i8
    }
    func.func @g(%x: i8) -> i8 {
      %r = arith.addi %x, %x : i8
      return %r : i8
    })",
                 "duplicate-function-elimination", "addi", "muli");
}

TEST(Drivers, AreNotBlamedOnTheCase) {
  const char *ir = R"(
    func.func @f(%m: memref<2xi8>) { return }
  )";
  // Only the driver has a loop.
  Harness harness;
  harness.addTransform("change", [](ModuleOp module) {
    module.walk([](scf::ForOp loop) { loop.setUpperBound(loop.getStep()); });
    return apply({.pipeline = lowering}, module);
  });
  EXPECT_EQ(harness.check({"change", "", ir}).verdict.rule,
            "the subject miscompiles the shim");
}

TEST(CustomOps, TruncateEachLane) {
  interp::defineOp("math.ipowi", [](interp::Step &step) {
    step.setResult(0, interp::Scalar::known(step.getOperand(0).bits * 2));
  });
  MLIRContext context;
  context
      .loadDialect<arith::ArithDialect, func::FuncDialect, math::MathDialect>();
  auto module = parseSourceString<ModuleOp>(R"(
    func.func @f() -> vector<2xi8> {
      %x = arith.constant dense<[1, 200]> : vector<2xi8>
      %r = math.ipowi %x, %x : vector<2xi8>
      return %r : vector<2xi8>
    })",
                                            &context);
  interp::Outcome outcome =
      interp::Interpreter(*module).run(module->lookupSymbol<func::FuncOp>("f"));
  ASSERT_TRUE(outcome.isDefined());
  EXPECT_EQ(outcome.results[0].elements[0].bits, 2U);
  EXPECT_EQ(outcome.results[0].elements[1].bits, 144U);
}

TEST(Conversions, ThatDoNotFitAreWrongOnlyIfEveryReadingIs) {
  auto through = [](const char *number) {
    return judge(
        llvm::formatv(R"(
      func.func @f() -> f32 {{
        %x = arith.constant {0} : f32
        %whole = math.trunc %x : f32
        return %whole : f32
      })",
                      number),
        {"math.trunc %cst : f32",
         "scf.execute_region -> f32 { %i = arith.fptosi %cst : f32 to "
         "i8  %f = arith.sitofp %i : i8 to f32  scf.yield %f : f32 }"});
  };
  EXPECT_EQ(through("100.5"), "holds");
  EXPECT_EQ(through("1000.0"),
            "violated: the result converts a float that does not fit");
  EXPECT_EQ(judge(R"(
    func.func @f() -> i8 {
      %most = arith.constant 127 : i8
      %x = arith.constant 1000.0 : f32
      return %most : i8
    })",
                  {"return %c127_i8",
                   "%i = arith.fptosi %cst : f32 to i8  return %i"})
                .substr(0, 12),
            "inconclusive");
}

TEST(Entries, AreComparedIfACalleeHasChanged) {
  const char *module = R"(
    func.func private @square(%x: i32) -> i32 {
      %r = arith.muli %x, %x : i32
      return %r : i32
    }
    func.func private @through(%x: i32) -> i32 {
      %r = func.call @square(%x) : (i32) -> i32
      return %r : i32
    }
    func.func @apart(%x: i32) -> i32 {
      return %x : i32
    }
    func.func @f(%x: i32) -> i32 {
      %r = func.call @through(%x) : (i32) -> i32
      return %r : i32
    })";
  EXPECT_EQ(judge(module, {"arith.muli", "arith.addi"}), differs);
}

TEST(Loads, PastASizeMayBecomeUndefined) {
  EXPECT_EQ(judge(R"(
    func.func @f(%m: memref<2x1xi32>) -> vector<2xi32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %v = vector.load %m[%c0, %c0] : memref<2x1xi32>, vector<2xi32>
      return %v : vector<2xi32>
    })",
                  {"return",
                   "memref.load %arg0[%c0, %c1] : memref<2x1xi32>\nreturn"}),
            "inconclusive: a vector is loaded from past a size");
}
