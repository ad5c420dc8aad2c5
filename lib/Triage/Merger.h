//===- Merger.h - One finding for each fault --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_MERGER_H
#define REGIONFUZZ_LIB_TRIAGE_MERGER_H

#include "lib/Reduce/Reducer.h"
#include "lib/Triage/Baseline.h"
#include "lib/Triage/OldBuild.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace regionfuzz {

/// Takes failures through triage, in a worker of its own. Reducing every one
/// would take all the time, so failures that look alike are sampled: often at
/// first, and again whenever a sample was something new.
class Merger {
public:
  struct Options {
    /// Where findings are stored. With none, a temporary folder is made.
    std::string folder;
    Baseline baseline = {};
    /// The findings in that folder. A fault that is among them keeps its id.
    FindingIndex stored = {};
    /// Findings that are being checked again, whose ids become aliases.
    FindingIndex given = {};
    /// Reduce every failure, as a heap of files needs.
    bool examinesAll = false;
    bool stores = true;
    /// A reduction that takes long waits for `resume`.
    bool putsOffReductions = false;
    ExamineOptions examining = {};
    /// Called once for each finding, after it was stored.
    std::function<void(const Finding &)> onFinding = {};
  };

  Merger(const Registry &registry, Options options);

  /// Whether a check that passed the short limit is worth the long one.
  bool wantsToConfirm(const Check &check, const Result &suspectedHang);

  /// Counts a failure, and returns its findings. If there are none, `result`
  /// has become inconclusive, or its reduction has been put off.
  std::vector<const Finding *> add(const Check &check, Result &result);

  bool hasBacklog() const { return !backlog.empty(); }
  /// Works for a while on one failure that was put off, and returns its
  /// findings once it is done.
  std::vector<const Finding *> resume();

  /// Keeps a case on which our own code died, and returns its path or "".
  std::string keepUnchecked(const Check &check, const Result &result);

  Options options;
  Findings findings;
  /// The first failure to store a finding.
  std::string storeError;
  /// Lets a campaign hold back samples of failures that it has met before.
  bool mayResample = true;
  Worker worker;

private:
  /// Failures that look alike before they are reduced.
  struct Bucket {
    uint64_t hits = 0, nextSample = 1;
    /// Samples out of turn that gave nothing new.
    unsigned vainSamples = 0;
    /// More samples would tell little.
    bool isSettled = false;
    /// A sample is in the backlog.
    bool isWaiting = false;
    /// How many samples gave each id.
    std::map<std::string, unsigned> ids;
    llvm::StringSet<> families;
  };

  /// A confirmed failure that is to be reduced and named.
  struct Sample {
    Bucket *bucket;
    Check original;
    Fault fault;
    std::optional<OldVerdict> old;
    /// What it counts as if it is cut short.
    Finding *likeliest;
    bool isDue;
    std::optional<Reducer> reducer = {};
    bool isReduced = false;
    std::optional<std::vector<Examined>> examined = {};
  };

  void examineSample(Sample &sample);
  /// Stores and counts what an examined sample has shown.
  std::vector<const Finding *> finish(Sample &sample);
  std::string getKey(const Fault &seen);
  Finding *findLikeliest(const Bucket &bucket, const Fault &seen);
  Finding &keep(Examined &examined, const Check &original,
                const std::optional<OldVerdict> &old);
  bool makeFolder();

  std::map<std::string, Bucket> buckets;
  std::deque<Sample> backlog;
  /// The keys of the hangs that have had the long limit.
  llvm::StringSet<> confirmedHangs;
  unsigned uncheckedCount = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_MERGER_H
