//===- Baseline.h - Stored findings that a failure may be -------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_BASELINE_H
#define REGIONFUZZ_LIB_TRIAGE_BASELINE_H

#include "lib/Triage/Examine.h"

namespace regionfuzz {

/// Stored findings, of any format. It never changes their files.
class FindingIndex {
public:
  FindingIndex() = default;
  explicit FindingIndex(Findings findings) : findings(std::move(findings)) {}

  /// Adds those that are not here yet.
  void merge(Findings more) { findings.merge(more); }

  /// Returns the one that has the id or the signature of `finding`, or null.
  const Finding *find(const Finding &finding) const;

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

  Findings findings;
  std::map<std::string, Derived> derived;
};

/// The findings that fail no run.
struct Baseline {
  /// Whether `finding`, which has its `stock` and `against` set, is known if it
  /// is one of the index.
  bool canExcuse(const Finding &finding) const;

  /// Whether `finding` is known. `isListed` says that it is one of the index.
  bool excuses(const Finding &finding, bool isListed) const {
    return (isListed && canExcuse(finding)) || (excusesStock && finding.stock);
  }

  /// Sets `known` in a finding that an earlier run stored.
  void judgeStored(Finding &finding) const;

  FindingIndex index;
  /// The default baseline speaks of stock MLIR alone.
  bool isDefault = false;
  /// The user tests a plugin, so what is wholly MLIR's fault is known too.
  bool excusesStock = false;
  /// Findings of format 1 do not say what ran them. They pass for stock where
  /// this run's toolchain is.
  bool takesOldForStock = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_BASELINE_H
