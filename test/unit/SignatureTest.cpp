//===- SignatureTest.cpp - When two failures are one fault ----------------===//

#include "lib/Triage/Baseline.h"
#include <gtest/gtest.h>

using namespace regionfuzz;
using Category = Fact::Category;

static const Fact loop = {Category::RegionOp, "scf.for"},
                  store = {Category::Structure, "memref.store"},
                  empty = {Category::EmptyLoop, "an empty loop"},
                  view = {Category::OpClass, "a view"};
static const Blame pattern = {Blame::Kind::Pattern, "Peel<int>"};

namespace {
struct Failure {
  Fault makeFault() const {
    Fault fault = {{}, {Verdict::Status::Violated, symptom, "", kind}, blame};
    fault.result.site = site;
    fault.result.entry = entry;
    return fault;
  }
  Signature sign() const {
    return Signature::get(makeFault(), pass, trigger, {isStock});
  }
  std::string id() const { return sign().getId(); }
  bool is(const Failure &known) const { return sign().matches(known.sign()); }

  FaultKind kind = FaultKind::Miscompile;
  std::string pass = "a", symptom = "wrong", site = {}, entry = {};
  Blame blame = {};
  std::optional<Trigger> trigger = Trigger{loop};
  bool isStock = true;
};
} // namespace

TEST(Signature, TellsMiscompilesOfOnePassByTheirTriggers) {
  Failure plain, ofEmpty = {.trigger = Trigger{loop, empty}};
  EXPECT_TRUE(plain.is(plain));
  EXPECT_NE(plain.id(), ofEmpty.id());
  EXPECT_FALSE(ofEmpty.is(plain));
  EXPECT_FALSE(plain.is(ofEmpty));
  EXPECT_FALSE(Failure{.pass = "b"}.is(plain));
}

TEST(Signature, AllowsMoreContextOnlyBesideTheSameConditions) {
  Failure known = {.trigger = Trigger{loop, empty}};
  EXPECT_TRUE((Failure{.trigger = Trigger{loop, store, empty}}.is(known)));
  EXPECT_FALSE((Failure{.trigger = Trigger{loop, view, empty}}.is(known)));
  EXPECT_FALSE((Failure{.trigger = Trigger{loop, store}}.is(Failure())));
}

TEST(Signature, SharesARewriteAmongPassesOnlyInStockCode) {
  Failure one = {.blame = pattern};
  Failure other = {.pass = "b", .blame = {Blame::Kind::Pattern, "Peel<long>"}};
  EXPECT_EQ(one.id(), other.id());
  other.isStock = false;
  EXPECT_NE(one.id(), other.id());
  EXPECT_FALSE(other.is(one));
}

TEST(Signature, NeverMatchesWhenItIsEmpty) {
  Failure vague = {
      .kind = FaultKind::Crash, .trigger = Trigger(), .isStock = false};
  EXPECT_FALSE(vague.is(vague));
  vague.trigger = std::nullopt;
  EXPECT_FALSE(vague.is(vague));
}

TEST(Signature, KnowsAStockCrashByItsPlace) {
  Failure known = {.kind = FaultKind::Crash,
                   .site = "mlir::Matrix::set",
                   .entry = "mlir::fuse"};
  Failure crash = known;
  crash.trigger = std::nullopt;
  EXPECT_EQ(crash.id(), known.id());
  crash.site = "mlir::Simplex::add";
  EXPECT_FALSE(crash.is(known));
  crash.trigger = known.trigger;
  EXPECT_TRUE(crash.is(known));
  crash.symptom = "Aborted";
  EXPECT_FALSE(crash.is(known));
}

TEST(Signature, MatchesNothingOfAnotherVocabulary) {
  Signature old = Failure().sign();
  --old.vocabulary;
  EXPECT_FALSE(Failure().sign().matches(old));
}

TEST(Signature, KnowsStockInvalidIRByItsMessageAlone) {
  const Trigger branch = {{Category::RegionOp, "scf.if"}};
  Failure known = {.kind = FaultKind::InvalidIR},
          other = {.kind = FaultKind::InvalidIR, .trigger = branch};
  EXPECT_TRUE(other.is(known));
  other.isStock = known.isStock = false;
  EXPECT_FALSE(other.is(known));
}

TEST(Signature, TellsMiscompilesOfOnePatternByTheirRewrites) {
  Signature known = Failure{.blame = pattern, .isStock = false}.sign();
  known.rewrite = {"arith.muli: makes arith.addi(#0, #1)"};
  Signature other = known;
  EXPECT_TRUE(other.matches(known));
  other.rewrite = {"arith.muli: makes arith.addi(#0, #0)"};
  EXPECT_FALSE(other.matches(known));
  EXPECT_NE(other.getId(), known.getId());
}

TEST(Baseline, ExcusesByDefaultOnlyWhatIsStockAndNoRegression) {
  Baseline baseline;
  Finding finding, listed;
  auto isKnownIfListedIn = [&](const FindingIndex &listing) {
    baseline.judge(finding, [&](FindingIndex &index) {
      return &index == &listing ? &listed : nullptr;
    });
    return finding.known;
  };
  EXPECT_TRUE(isKnownIfListedIn(baseline.accepted));
  EXPECT_FALSE(isKnownIfListedIn(baseline.stock));
  finding.stock = true;
  EXPECT_TRUE(isKnownIfListedIn(baseline.stock));
  EXPECT_FALSE(isKnownIfListedIn(FindingIndex()));
  finding.regression = true;
  EXPECT_FALSE(isKnownIfListedIn(baseline.stock));
}
