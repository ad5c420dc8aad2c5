//===- Baseline.h - Stored findings that a failure may be -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_BASELINE_H
#define REGIONFUZZ_LIB_TRIAGE_BASELINE_H

#include "lib/Triage/Stages.h"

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

  /// Gives `named`, which has a short key and is not reduced, the case of a
  /// finding with that key. Returns false if none fails in the same way here.
  bool adoptCase(Worker &worker, Examined &named);

  const Findings &getFindings() const { return findings; }
  const Findings &loadAll() {
    if (load)
      merge(std::exchange(load, nullptr)());
    return findings;
  }

private:
  /// What has been learnt from the case of a finding.
  struct Derived {
    std::optional<Check> check;
    std::optional<std::vector<Signature>> signatures;
  };
  Derived &readCase(Worker &worker, const Finding &stored, const Check &like);

  Findings (*load)() = nullptr;
  Findings findings;
  std::map<std::string, Derived> derived;
};

/// The findings that fail no run.
struct Baseline {
  /// Sets `known` in `finding`, which has its `stock` and `regression` set, and
  /// returns the finding of the baseline that it is, or null. `lookUp` searches
  /// one index for it.
  const Finding *
  judge(Finding &finding,
        llvm::function_ref<const Finding *(FindingIndex &)> lookUp);
  /// Sets `known` and `nearest` in a finding that an earlier run stored.
  void judgeStored(Finding &finding);
  /// Whether `blame`, or one of its parts, matches `ignoredBlames`.
  bool ignores(llvm::StringRef blame) const;
  /// Returns none for a finding that is known.
  std::vector<KnownFault> listNearest(const Finding &finding);

  /// The findings that the user has accepted, and the default baseline, which
  /// speaks of stock MLIR alone.
  FindingIndex accepted, stock;
  /// Globs for the patterns and functions whose findings count as known.
  std::vector<std::string> ignoredBlames;
  /// The user tests code of their own, so what is wholly MLIR's fault is known
  /// too.
  bool excusesStock = false;
  /// Findings of format 1 do not say what ran them. They pass for stock where
  /// this run's toolchain is.
  bool takesOldForStock = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_BASELINE_H
