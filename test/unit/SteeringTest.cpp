//===- SteeringTest.cpp - Learning from subjects of known tastes ----------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Engine/Engine.h"
#include "regionfuzz/Harness/Harness.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
/// Its options only say whether it does anything.
class PickySubject : public Subject {
public:
  PickySubject() : Subject({.name = "picky", .summary = ""}) {}

  std::string choosePipeline(Random &random) const override {
    return "builtin.module(picky{mode=" + std::to_string(random.below(4)) +
           "})";
  }
  Verdict run(Trial &trial) const override {
    trial.answered = StringRef(trial.pipeline).contains("mode=3");
    return Verdict::holds();
  }
};

class Steered : public testing::Test {
protected:
  /// Returns the verdicts of a seeded run of `subject`.
  std::vector<Result> run(StringRef subject, bool steers, unsigned cases) {
    Settings settings;
    Target target = {harness.getRegistry().findSubject(subject)};
    Worker worker(harness.getRegistry());
    Steering steering;
    std::vector<Result> results;
    while (results.size() < cases) {
      Check check = makeCheck(settings, target, results.size(), steering);
      check.measuresWork = true;
      results.push_back(worker.run(check));
      if (steers)
        steering.learn(check, results.back(), worker.getShared().trace);
    }
    return results;
  }

  /// Of the second half of the run.
  template <typename Test>
  int64_t count(StringRef subject, bool steers, unsigned cases, Test test) {
    std::vector<Result> results = run(subject, steers, cases);
    return llvm::count_if(ArrayRef(results).drop_front(cases / 2), test);
  }

  Harness harness;
};
} // namespace

static bool hasFired(const Result &result) { return result.fired; }

static LogicalResult markShifts(ModuleOp module) {
  module.walk([](arith::ShRSIOp op) {
    op->setAttr("own.seen", UnitAttr::get(op.getContext()));
  });
  return success();
}

TEST_F(Steered, FindsTheRowThatASubjectWorksOn) {
  harness.addTransform("shifts", markShifts);
  EXPECT_GT(count("shifts", true, 400, hasFired),
            2 * count("shifts", false, 400, hasFired));
}

TEST_F(Steered, FindsTheOptionThatASubjectWorksUnder) {
  harness.getRegistry().addSubject(std::make_unique<PickySubject>());
  EXPECT_GT(2 * count("picky", true, 400, hasFired),
            3 * count("picky", false, 400, hasFired));
}

TEST_F(Steered, BacksOffFromTheTriggerOfAFrequentFault) {
  harness.addTransform("spoil", [](ModuleOp module) {
    module->setAttr("own.seen", UnitAttr::get(module.getContext()));
    module.walk([](scf::IfOp op) {
      OpBuilder builder(op);
      op.getConditionMutable().assign(
          createOp<arith::ConstantIntOp>(builder, op.getLoc(), 0, 1));
    });
    return success();
  });
  auto fails = [](const Result &result) { return result.isViolated(); };
  int64_t steered = count("spoil", true, 1200, fails);
  EXPECT_LT(3 * steered, 2 * count("spoil", false, 1200, fails));
  EXPECT_GT(steered, 0);
}

TEST_F(Steered, IsAFunctionOfTheSeed) {
  harness.addTransform("shifts", markShifts);
  EXPECT_EQ(pack(run("shifts", true, 150)), pack(run("shifts", true, 150)));
}
