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

/// Generates cases for `subject`. RapidCheck takes any failure for progress, so
/// a case shrinks only to cases with the same fault.
inline rc::Gen<Case> cases(Harness &harness, const std::string &subject,
                           unsigned ops = 64) {
  auto seeds = rc::gen::noShrink(
      rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint64_t>()));
  auto fresh = rc::gen::map(seeds, [&harness, subject, ops](uint64_t seed) {
    return harness.generate(subject, seed, ops);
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

/// Runs a RapidCheck property: no case violates any property of `harness`. It
/// also fails if the subject never did anything. RC_PARAMS sets the seed and
/// the number of cases.
inline bool holdsForRandomCases(Harness &harness, const std::string &subject) {
  bool fired = false;
  bool holds = rc::check(subject, [&] {
    Judgement judgement = harness.check(*cases(harness, subject));
    fired |= judgement.changed;
    const Verdict &verdict = judgement.verdict;
    if (verdict.isViolated())
      RC_FAIL(judgement.property + ": " + verdict.rule + "\n" + verdict.detail);
    RC_TAG(verdict.isInconclusive() ? "inconclusive: " + verdict.rule
           : judgement.changed      ? "changed"
                                    : "unchanged");
  });
  if (!fired)
    llvm::errs() << subject
                 << " never changed the IR, so nothing was checked\n";
  return holds && fired;
}

} // namespace regionfuzz

#endif // REGIONFUZZ_HARNESS_RAPIDCHECK_H
