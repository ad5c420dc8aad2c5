//===- TriageTest.cpp - Failures become distinct findings -----------------===//

#include "lib/Triage/Triage.h"
#include "lib/System/Files.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "regionfuzz/Harness/Harness.h"
#include "llvm/Support/FileSystem.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;
using Names = std::vector<std::string>;

/// Two faults: one for any signed minimum, and one for the extension of a
/// negative number.
static LogicalResult dropSigns(ModuleOp module) {
  module.walk([](Operation *op) {
    if (isa<arith::MinSIOp>(op))
      IRRewriter(op).replaceOp(op, op->getOperand(0));
    else if (isa<arith::ExtSIOp>(op))
      IRRewriter(op).replaceOpWithNewOp<arith::ExtUIOp>(
          op, op->getResultTypes(), op->getOperands());
  });
  return success();
}

namespace {
class Triaging : public testing::Test {
protected:
  Triaging() { harness.addTransform("faulty", dropSigns); }

  std::vector<const Finding *> add(StringRef body) {
    Check check = {"faulty", "",
                   ("func.func private @use(i32)\nfunc.func @f(%a: i32, %b: "
                    "i32, %n: i8) {" +
                    body + "\nreturn }")
                       .str()};
    check.inputs = 32;
    Result result = triage.worker.run(check);
    EXPECT_TRUE(result.is(FaultKind::Miscompile)) << result.rule;
    return triage.add(check, result);
  }

  Harness harness;
  Triage triage{harness.getRegistry(), {.folder = "", .stores = false}};
};
} // namespace

static constexpr StringLiteral minimum = R"(
  %m = arith.minsi %a, %b : i32
  call @use(%m) : (i32) -> ())",
                               extension = R"(
  %e = arith.extsi %n : i8 to i32
  call @use(%e) : (i32) -> ())";

TEST_F(Triaging, GivesOneIdWhateverCarriesTheWrongValue) {
  triage.options.examinesAll = true;
  const Finding *plain = add(minimum).at(0);
  EXPECT_EQ(add(R"(%m = arith.minsi %b, %a : i32
                   %x = arith.subi %m, %a : i32
                   %y = arith.muli %x, %b : i32
                   call @use(%y) : (i32) -> ())"),
            std::vector{plain});
  EXPECT_EQ(plain->hits, 2U);
  EXPECT_EQ(plain->signature.context, Names{"arith.minsi"});
}

TEST_F(Triaging, NamesTheNumbersThatAFaultNeeds) {
  const Finding *finding = add(extension).at(0);
  EXPECT_EQ(finding->signature.context, Names{"arith.extsi"});
  ASSERT_EQ(finding->signature.conditions.size(), 1U);
  EXPECT_TRUE(llvm::is_contained({"a negative number", "a large number"},
                                 finding->signature.conditions[0]));
}

TEST_F(Triaging, SeesARareFaultBehindAFrequentOne) {
  for (unsigned count = 0; count < 50; ++count)
    add(minimum);
  EXPECT_EQ(add(extension).at(0)->keyOps, Names{"arith.extsi"});
  EXPECT_EQ(triage.findings.size(), 2U);
}

TEST_F(Triaging, HasWhatItCannotCreditWaitForItsTurn) {
  const Finding *frequent = add(minimum).at(0);
  triage.options.budget = 0;
  EXPECT_EQ(add(minimum), std::vector{frequent});
  EXPECT_TRUE(add(extension).empty());
  for (unsigned count = 0; count < 3; ++count)
    EXPECT_TRUE(add((minimum + extension).str()).empty());
  EXPECT_EQ(triage.countWaiting(/*inOwnCode=*/true), 4U);

  // Without a budget, it goes on until two reductions have given nothing new.
  ASSERT_TRUE(triage.mayTakeWaiting());
  EXPECT_EQ(triage.takeWaiting().at(0)->keyOps, Names{"arith.extsi"});
  triage.takeWaiting();
  triage.takeWaiting();
  EXPECT_EQ(triage.findings.size(), 2U);
  EXPECT_EQ(triage.countWaiting(), 1U);
  EXPECT_FALSE(triage.mayTakeWaiting());

  triage.options.budget = INFINITY;
  EXPECT_TRUE(triage.mayTakeWaiting());
}

TEST_F(Triaging, FindsBothFaultsOfOneCase) {
  Names ops;
  for (const Finding *finding : add((minimum + extension).str()))
    llvm::append_range(ops, finding->keyOps);
  llvm::sort(ops);
  EXPECT_EQ(ops, (Names{"arith.extsi", "arith.minsi"}));
}

TEST_F(Triaging, ReadsWhatWaitsFromItsFile) {
  triage.output = OutputFolder("", /*stores=*/true);
  triage.options.budget = 0;
  triage.defersReductions = true;
  EXPECT_TRUE(add(extension).empty());
  triage.defersReductions = false;
  std::string folder = triage.output.path + "/waiting";
  EXPECT_EQ(listFolder(folder).size(), 1U);
  EXPECT_EQ(triage.takeWaiting().at(0)->keyOps, Names{"arith.extsi"});
  EXPECT_EQ(listFolder(folder).size(), 0U);
  EXPECT_FALSE(llvm::sys::fs::remove_directories(triage.output.path));
}

TEST_F(Triaging, PutsOffAHangAndNamesItLater) {
  harness.addTransform("spin", [](ModuleOp module) {
    for (volatile bool spins = !module.getBody()->empty(); spins;)
      continue;
    return success();
  });
  triage.options.putsOffReductions = true;
  Check check = {
      .subject = "spin", .ir = "func.func private @f()", .timeLimit = 0.1};
  Result result = triage.worker.run(check);
  EXPECT_TRUE(triage.add(check, result).empty());
  EXPECT_TRUE(triage.add(check, result).empty());
  std::vector<const Finding *> found;
  while (triage.hasBacklog())
    llvm::append_range(found, triage.resume());
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0]->kind, FaultKind::Hang);
  EXPECT_FALSE(found[0]->signature.isPartial);
}
