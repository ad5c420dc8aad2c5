//===- OldBuild.h - Did the change break this? ------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_OLDBUILD_H
#define REGIONFUZZ_LIB_TRIAGE_OLDBUILD_H

#include "lib/Reduce/Fault.h"

namespace regionfuzz {

/// What the build of `--against` makes of a failing case.
struct OldVerdict {
  /// A reduction may move a case to a later one of these, and never back.
  enum Standing {
    /// The old build cannot read the case, or lacks its passes.
    NotComparable,
    /// It is wrong in the same way.
    Preexisting,
    FailsOtherwise,
    /// It is right on the same input.
    Regression,
  } standing = NotComparable;
  /// For people, such as "the old build passes the case".
  std::string note = {};

  bool isPreexisting() const { return standing == Preexisting; }
  auto fields() { return std::tie(standing, note); }
};

/// A failure that depends on the heap can stay away for several runs.
inline constexpr unsigned thoroughTries = 16;

/// Runs the check of `fault` on `old`, up to `tries` times. The pipeline has
/// been cut down, so a failure of the same kind is one of the same pass.
OldVerdict tryOnOldBuild(Worker &worker, const Toolchain &old,
                         const Fault &fault, unsigned tries);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_OLDBUILD_H
