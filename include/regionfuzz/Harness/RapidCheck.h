//===- RapidCheck.h - Cases for RapidCheck ----------------------*- C++ -*-===//
//
//   TEST(MyPass, KeepsAllProperties) {
//     regionfuzz::Harness harness;
//     harness.addTransform("my/pass", runMyPass);
//     EXPECT_TRUE(regionfuzz::holdsForRandomCases(harness, "my/pass"));
//   }
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_HARNESS_RAPIDCHECK_H
#define REGIONFUZZ_HARNESS_RAPIDCHECK_H

#include "regionfuzz/Harness/Harness.h"
#include <rapidcheck.h>

namespace regionfuzz {

/// Generates cases for `subject`, which grow with RapidCheck's size and have
/// about `ops` ops at its nominal size. RapidCheck takes any failure for
/// progress, so a case shrinks only to one with the same fault.
inline rc::Gen<Case> cases(Harness &harness, const std::string &subject,
                           unsigned ops = 64) {
  auto seeds = rc::gen::noShrink(
      rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
  auto fresh = rc::gen::withSize([=, &harness](int size) {
    uint64_t least = (ops + 7) / 8;
    unsigned grown = least + (ops - least) * size / rc::kNominalSize;
    return rc::gen::map(seeds, [&harness, subject, grown](uint64_t seed) {
      return harness.generate(subject, seed, grown);
    });
  });
  return rc::gen::shrink(fresh, [&harness](const Case &failing) {
    std::optional<Case> smaller = harness.shrink(failing);
    return smaller ? rc::seq::just(*smaller) : rc::Seq<Case>();
  });
}

/// RapidCheck prints counterexamples with this.
inline void showValue(const Case &shown, std::ostream &out) {
  out << shown.str();
}

/// Runs a RapidCheck property, and returns whether `regionfuzz check` would
/// exit with 0: there is no new finding, and enough was compared. RC_PARAMS
/// sets the seed and the number of cases.
inline bool holdsForRandomCases(Harness &harness, const std::string &subject) {
  // Earlier checks are no evidence for this run.
  harness.conclude(subject);
  bool holds = rc::check(subject, [&] {
    Judgement judgement = harness.check(*cases(harness, subject));
    const Verdict &verdict = judgement.verdict;
    if (verdict.isViolated() && !judgement.known)
      RC_FAIL(judgement.property + ": " + verdict.rule + "\n" + verdict.detail);
    RC_TAG(verdict.isInconclusive() ? "inconclusive: " + verdict.rule
           : judgement.known        ? "a known finding"
           : judgement.exercised    ? "changed and compared"
           : judgement.changed      ? "changed, but not compared"
                                    : "unchanged");
  });
  RunJudgement run = harness.conclude(subject);
  llvm::errs() << subject << ": " << run.sentence << '\n';
  return holds && run.isGreen;
}

} // namespace regionfuzz

#endif // REGIONFUZZ_HARNESS_RAPIDCHECK_H
