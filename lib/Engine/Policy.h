//===- Policy.h - Whether a run is green ------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_POLICY_H
#define REGIONFUZZ_LIB_ENGINE_POLICY_H

#include "lib/Engine/Summary.h"

namespace regionfuzz {

enum ExitCode {
  Green = 0,
  NewFinding = 1,
  BadInput = 2,
  TooLittleChecked = 3,
};

struct Conclusion {
  /// An ExitCode, or 128 plus a signal.
  int exitCode = Green;
  /// Why the run is not green and what to do, or else what it has compared.
  std::string sentence = {};
};

/// Turns the results of a run into its exit code, its JUnit file or the result
/// of a C++ test.
struct Policy {
  static constexpr double defaultMinCompared = 25;

  Conclusion conclude(const Results &results) const;

  /// What the run has to show besides `minCompared`.
  enum class Claim {
    /// It only collects findings.
    None,
    /// The given cases pass. A subject may leave them alone.
    Cases,
    /// The subjects pass, so each got a check, and those named have fired.
    Subjects,
  } claim = Claim::Subjects;
  bool failsOnFindings = true;
  /// A signal is the ordinary end of a campaign.
  bool failsOnSignal = true;
  /// The least percentage of the checks that fired which must be exercised.
  double minCompared = defaultMinCompared;
  /// The subjects that the user asked for by name, which are each judged alone.
  std::vector<std::string> named = {};
};

/// Says what was compared, what was not, and why.
std::string describeComparisons(const Summary &summary);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_POLICY_H
