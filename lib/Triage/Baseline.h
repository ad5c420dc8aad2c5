//===- Baseline.h - Stored findings that a failure may be -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_BASELINE_H
#define REGIONFUZZ_LIB_TRIAGE_BASELINE_H

#include "lib/Triage/Examine.h"

namespace regionfuzz {

/// Stored findings, of any format. It never changes their files.
class FindingIndex {
public:
  FindingIndex() = default;
  /// Calls `load` at the first search, so that a run without failures does not
  /// pay for it.
  explicit FindingIndex(Findings (*load)()) : load(load) {}

  /// Adds those that are not here yet.
  void merge(Findings more) { findings.merge(more); }

  /// Returns the one that has the id or the signature of `finding`, or null.
  const Finding *find(const Finding &finding);

  /// Like `find`, for a failure of `original` that has just been examined. It
  /// also knows a finding by its own case, and runs the cases of those that
  /// have no current signature in order to derive one.
  const Finding *find(Worker &worker, const ExamineOptions &options,
                      const Examined &examined, const Check &original);

  const Findings &getFindings() const { return findings; }

private:
  /// What has been learnt from the case of a finding.
  struct Derived {
    std::optional<Check> check;
    std::optional<std::vector<Signature>> signatures;
  };
  Derived &readCase(Worker &worker, const Finding &stored, const Check &like);

  void loadOnce() {
    if (load)
      merge(std::exchange(load, nullptr)());
  }

  Findings (*load)() = nullptr;
  Findings findings;
  std::map<std::string, Derived> derived;
};

/// The findings that fail no run.
struct Baseline {
  /// Sets `known` in `finding`, which has its `stock` and `against` set, and
  /// returns the finding of the baseline that it is, or null. `lookUp` searches
  /// one index for it.
  const Finding *
  judge(Finding &finding,
        llvm::function_ref<const Finding *(FindingIndex &)> lookUp);
  /// Sets `known` in a finding that an earlier run stored.
  void judgeStored(Finding &finding);

  /// The findings that the user has accepted, and the default baseline, which
  /// speaks of stock MLIR alone.
  FindingIndex accepted, stock;
  /// The user tests code of their own, so what is wholly MLIR's fault is known
  /// too.
  bool excusesStock = false;
  /// Findings of format 1 do not say what ran them. They pass for stock where
  /// this run's toolchain is.
  bool takesOldForStock = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_BASELINE_H
