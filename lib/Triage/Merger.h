//===- Merger.h - One finding for each fault --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_MERGER_H
#define REGIONFUZZ_LIB_TRIAGE_MERGER_H

#include "lib/Triage/Examine.h"
#include "lib/Triage/Store.h"

namespace regionfuzz {

/// Reducing every failure would take all the time, so failures that look alike
/// are sampled: often at first, and again whenever a sample was something new.
class Merger {
public:
  struct Options {
    /// Where findings are stored. With none, a temporary folder is made.
    std::string folder;
    Findings baseline = {};
    /// Reduce every failure, as a heap of files needs.
    bool examinesAll = false;
    bool stores = true;
    Budget budget = {};
    SecondOpinion secondOpinion = nullptr;
    /// Called once for each finding, after it was stored.
    std::function<void(const Finding &)> onFinding = {};
  };

  Merger(Worker &worker, Options options)
      : options(std::move(options)), worker(worker) {}

  /// Whether a check that passed the short limit is worth the long one.
  bool wantsToConfirm(const Check &check, const Result &suspectedHang);

  /// Counts a failure. Returns its finding, or null if it does not repeat.
  const Finding *add(const Check &check, const Result &result);

  Options options;
  Findings findings;
  /// The first failure to store a finding.
  std::string storeError;
  /// Lets a campaign hold back samples of failures that it has met before.
  bool mayResample = true;

private:
  struct Bucket {
    uint64_t hits = 0, nextSample = 1;
    /// How many samples gave each id.
    std::map<std::string, unsigned> ids;
  };

  Finding *examine(Fault fault, const Fault &original);

  Worker &worker;
  std::map<std::string, Bucket> buckets;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_MERGER_H
