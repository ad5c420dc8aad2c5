//===- Check.h - One case through one subject -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_CHECK_H
#define REGIONFUZZ_LIB_RUNNER_CHECK_H

#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/Verdict.h"

namespace regionfuzz {

/// All that decides a check.
struct Check {
  std::string subject;
  std::string pipeline = {};
  /// The text of a case that verifies. If it is empty, `recipe` makes one.
  std::string ir = {};
  Recipe recipe = {};
  /// These three go to the Trial.
  uint64_t seed = 0;
  double timeLimit = 5;
  unsigned inputs = 6;
  bool wantsFeedback = false;
  /// Keeps a subject that erases an op in use from spoiling the heap, so that
  /// the fault shows in one way.
  bool keepsFreedMemory = false;
  /// How many copies of the case to load first. They move it in the heap, on
  /// which a crash that reads stale memory can depend.
  unsigned decoys = 0;

  auto fields() {
    return std::tie(subject, pipeline, ir, recipe, seed, timeLimit, inputs,
                    wantsFeedback, keepsFreedMemory, decoys);
  }
};

struct Result {
  bool isViolated() const { return status == Verdict::Status::Violated; }
  bool isInconclusive() const {
    return status == Verdict::Status::Inconclusive;
  }
  bool is(FaultKind wanted) const { return isViolated() && kind == wanted; }

  /// See Verdict. The rule of a crash is its place.
  Verdict::Status status = Verdict::Status::Holds;
  std::string rule = {}, detail = {};
  FaultKind kind = FaultKind::Crash;
  std::string property = {};

  bool changed = false;
  bool executed = false;
  /// A driver ran whose rewrites can be judged one by one.
  bool usedPatterns = false;
  /// The worker's heap can no longer be trusted.
  bool isTainted = false;
  /// What was running when the worker died.
  std::string pass = {}, pattern = {};
  /// The case with what a replay needs pinned, if a property was violated.
  std::string pinned = {};

  auto fields() {
    return std::tie(status, rule, detail, kind, property, changed, executed,
                    usedPatterns, isTainted, pass, pattern, pinned);
  }
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_CHECK_H
