//===- PropertiesTest.cpp - Each property fails on a planted fault --------===//
//
// The properties of the utilities fail in test/planted/, and those of crashes
// and hangs in test/lit/cli/misbehave.test.
//
//===----------------------------------------------------------------------===//

#include "lib/Answers/Answers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "regionfuzz/Harness/Harness.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

static constexpr const char *program = R"(
func.func @f(%x: i32, %n: index, %c: i1) -> i32 {
  %sum = arith.addi %x, %x : i32
  %product = arith.muli %sum, %x : i32
  %inner = nest.isolated(%x) -> i32 {
  ^bb0(%y: i32):
    %zero = ub.poison : i32
    %twice = arith.shli %y, %y : i32
    nest.yield %y : i32
  }
  nest.graph {
    nest.graph_loop %n {
      %once = arith.andi %x, %x : i32
      %again = arith.ori %once, %x : i32
      nest.yield
    }
    nest.yield
  }
  cf.br ^end
^end:
  return %product : i32
})";

static Operation *find(ModuleOp module, StringRef name) {
  Operation *found = nullptr;
  module.walk([&](Operation *op) {
    if (op->getName().getStringRef() == name)
      found = op;
  });
  return found;
}

/// Returns the property that `fault` violates, or else "holds" or the reason.
static std::string judge(const std::function<void(ModuleOp)> &fault,
                         Promises promises = {}, const char *ir = program) {
  Harness harness;
  harness.addTransform(
      "faulty",
      [&](ModuleOp module) {
        fault(module);
        return success();
      },
      promises);
  Judgement judgement = harness.check({"faulty", "", ir});
  if (judgement.verdict.isInconclusive())
    return "inconclusive: " + judgement.verdict.rule;
  return judgement.verdict.isViolated() ? judgement.property : "holds";
}

static std::function<void(ModuleOp)> move(StringRef op, StringRef before) {
  return [=](ModuleOp module) {
    find(module, op)->moveBefore(find(module, before));
  };
}

static std::function<void(ModuleOp)> rewire(StringRef op, StringRef source) {
  return [=](ModuleOp module) {
    find(module, op)->setOperand(0, find(module, source)->getResult(0));
  };
}

TEST(Properties, HoldForALegalMove) {
  EXPECT_EQ(judge(move("arith.andi", "nest.graph_loop"),
                  {.pureMotion = true, .hoistsInvariants = true}),
            "holds");
}

TEST(Properties, SeeAUseOfAValueThatIsGone) {
  EXPECT_EQ(
      judge([](ModuleOp module) { find(module, "arith.addi")->remove(); }),
      "references");
}

TEST(Properties, SeeANullOperand) {
  EXPECT_EQ(
      judge([](ModuleOp module) { find(module, "arith.addi")->dropAllUses(); }),
      "links");
}

TEST(Properties, SeeAUseBeforeItsDefinition) {
  EXPECT_EQ(judge(move("arith.muli", "arith.addi")), "dominance");
}

TEST(Properties, SeeAUseAcrossAnIsolatedRegion) {
  EXPECT_EQ(judge(rewire("arith.shli", "arith.addi")), "isolation");
}

TEST(Properties, SeeWhatTheVerifierRefuses) {
  EXPECT_EQ(judge([](ModuleOp module) {
              find(module, "func.return")->eraseOperand(0);
            }),
            "verifier");
}

TEST(Properties, SeeAnotherResult) {
  EXPECT_EQ(judge(rewire("func.return", "arith.addi")), "refinement");
}

TEST(Properties, SeeAnOpLeaveAnIsolatedRegionOnlyInPureMotion) {
  EXPECT_EQ(judge(move("ub.poison", "nest.isolated"), {.pureMotion = true}),
            "isolated-motion");
  EXPECT_EQ(judge(move("ub.poison", "nest.isolated")), "holds");
}

TEST(Properties, SeeAVariantOpHoistedWithinAGraph) {
  auto hoist = move("arith.ori", "nest.graph_loop");
  EXPECT_EQ(judge(hoist, {.hoistsInvariants = true}), "dominance");
}

TEST(Properties, SeeAVariantOpHoistedInDeadCode) {
  const char *unreachable = R"(
    func.func @f(%n: index) {
      return
    ^dead:
      scf.for %i = %n to %n step %n {
        %variant = arith.addi %i, %i : index
      }
      return
    })";
  EXPECT_EQ(judge(move("arith.addi", "scf.for"), {.hoistsInvariants = true},
                  unreachable),
            "hoist-legality");
}

TEST(Properties, SeeAnInvariantOpLeftInItsLoop) {
  EXPECT_EQ(judge([](ModuleOp) {}, {.hoistsExactly = true}), "hoist-exactness");
}

TEST(Properties, SeeAnOpThatLoweringLeft) {
  struct Idle : Subject {
    Idle() : Subject({"idle", ""}) {}
    Verdict run(Trial &trial) const override {
      trial.answer = LoweringAnswer{true};
      return Verdict::holds();
    }
  };
  Harness harness;
  harness.getRegistry().addSubject(std::make_unique<Idle>());
  EXPECT_EQ(harness.check({"idle", "", program}).property, "lowering");
}

static constexpr const char *choices = R"(
func.func @f(%x: i32) -> i32 {
  %poison = ub.poison : i32
  %one = arith.constant 1 : i32
  return %poison : i32
})";

TEST(Refinement, LetsPoisonBecomeAnythingButNotTheReverse) {
  EXPECT_EQ(judge(rewire("func.return", "arith.constant"), {}, choices),
            "holds");
  std::string defined = choices;
  defined.replace(defined.find("return %poison"), 14, "return %one");
  EXPECT_EQ(judge(rewire("func.return", "ub.poison"), {}, defined.c_str()),
            "refinement");
}

TEST(Refinement, IsInconclusiveWithoutADefinedRun) {
  const char *undefined = R"(
    func.func @f(%x: i32) -> i32 {
      %zero = arith.constant 0 : i32
      %quotient = arith.divui %x, %zero : i32
      return %quotient : i32
    })";
  EXPECT_EQ(judge(rewire("func.return", "arith.constant"), {}, undefined),
            "inconclusive: the original is undefined on every input");
}
