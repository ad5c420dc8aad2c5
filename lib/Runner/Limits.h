//===- Limits.h - The time and memory that work may take --------*- C++ -*-===//
//
// Times are seconds of processor time, which do not depend on the machine's
// load.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_RUNNER_LIMITS_H
#define REGIONFUZZ_LIB_RUNNER_LIMITS_H

#include "lib/Runner/Check.h"
#include <cmath>

namespace regionfuzz::limits {

/// What a worker may hold beyond what it started with.
inline constexpr size_t workerBytes = 640 << 20;

/// What the runs of one check may take, which their fuel bounds.
inline constexpr double forFuel = 10;
/// The command `run`, which its fuel bounds.
inline constexpr double interpretation = 120;
/// All the cases of a batch together.
inline constexpr double batch = 1;
/// How long a reduction may hold up a campaign at a time, by the clock.
inline constexpr double triageSlice = 2;
/// One command of the lit test of a finding.
inline constexpr double testCommand = 1;
/// Waiting for input, which may come through a pipe.
inline constexpr double reading = INFINITY;

inline double estimateOps(const Check &check) {
  return check.ir.empty() ? check.recipe.ops : check.ir.size() / 100.0;
}

/// One large constant or pinned input makes a long text of few lines.
inline bool hasMoreOpsThan(const Check &check, size_t ops) {
  return estimateOps(check) > ops &&
         (check.ir.empty() || llvm::StringRef(check.ir).count('\n') > ops);
}

/// A subject that takes longer hangs, unless `--timeout` says otherwise.
inline double forSubject(const Check &check) {
  return 5 + estimateOps(check) / 200;
}

/// Hangs would dominate the cost, so a check gets only this at first.
inline double forFirstTry(const Check &check) {
  return std::min(check.timeLimit, 0.04 + estimateOps(check) / 2000);
}

/// A campaign takes a check that needs more for a hang, until it is reduced.
inline double forSecondTry(const Check &check) {
  return std::min(check.timeLimit, 12 * forFirstTry(check));
}

/// A variant of a case that fails otherwise than by hanging.
inline double forVariant(const Check &check) {
  return std::min(check.timeLimit, 4 * forFirstTry(check));
}

/// Our own work on a case of `bytes`.
inline double forHarness(size_t bytes) { return 1 + bytes / 5e4; }
inline double forHarness(const Check &check) {
  return forHarness(100 * estimateOps(check));
}

/// A result can be as much larger than the case as the subject had time for.
inline double forProperty(const Check &check, double subjectSeconds) {
  return forHarness(check) + 20 * subjectSeconds;
}
inline double forResultWalk(const Check &check, double subjectSeconds) {
  return forHarness(check) / 10 + 4 * subjectSeconds;
}

} // namespace regionfuzz::limits

#endif // REGIONFUZZ_LIB_RUNNER_LIMITS_H
