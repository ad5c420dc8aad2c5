//===- Triage.h - Takes failures through the stages -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_TRIAGE_H
#define REGIONFUZZ_LIB_TRIAGE_TRIAGE_H

#include "lib/Reduce/Reducer.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Baseline.h"
#include "lib/Triage/Credit.h"
#include "lib/Triage/OldBuild.h"
#include "lib/Triage/Store.h"
#include "llvm/ADT/StringSet.h"
#include <deque>
#include <list>

namespace regionfuzz {

/// Decides which failure goes through which of Stages.h, and when. It has a
/// worker of its own.
class Triage {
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
    /// The share of the time that may go to what is no new finding. Beyond it,
    /// failures wait. A gate has no such limit.
    double budget = INFINITY;
    ExamineOptions examining = {};
    /// Called once for each finding, after it was stored.
    std::function<void(const Finding &)> onFinding = {};
  };

  Triage(const Registry &registry, Options options);

  /// Whether a check that passed the short limit is worth the long one.
  bool wantsToConfirm(const Check &check, const Result &suspectedHang);

  /// Counts a failure, and returns its findings. If there are none, `result`
  /// has become inconclusive, or the failure waits. `history` is what the same
  /// worker had run before.
  std::vector<const Finding *> add(const Check &check, Result &result,
                                   llvm::ArrayRef<Check> history = {});

  /// What the stages up to `identify` make of a failure, whatever came before.
  struct Examination {
    Check original;
    Fault fault;
    std::optional<OldVerdict> old;
    std::vector<Examined> examined;

    auto fields() { return std::tie(original, fault, old, examined); }
  };
  /// These two take the place of `add` with Options::examinesAll. The first may
  /// run in a fork.
  Examination examineAlone(const Check &check, const Result &result,
                           llvm::ArrayRef<Check> history);
  std::vector<const Finding *> add(Examination examination, Result &result);

  /// Whether a long reduction is under way.
  bool hasBacklog() const { return !backlog.empty(); }
  /// Goes on with one for a while, and returns its findings once it is done.
  std::vector<const Finding *> resume();

  /// Whether there is a failure that waits, and time for it.
  bool mayTakeWaiting() const;
  /// Takes one from a promising bucket if there is any, from that with the
  /// fewest reductions, and among those from the rarest.
  std::vector<const Finding *> takeWaiting();
  /// At the end of a gate's time: makes a finding of each failure that waits
  /// and is like none, as it is, and keeps the others on disk.
  std::vector<const Finding *> flushWaiting();
  /// With `inOwnCode`, only those that are not like a failure of stock MLIR.
  uint64_t countWaiting(bool inOwnCode = false) const;

  Options options;
  Findings findings;
  OutputFolder output;
  /// While it is set, all that needs a reduction waits.
  bool defersReductions = false;
  /// By the clock.
  double seconds = 0;
  Worker worker;

private:
  struct Bucket;
  class Stopwatch;

  /// A failure on its way through the stages.
  struct Hit {
    Check original;
    Fault fault;
    bool isConfirmed = false;
    /// A program's failure, if this process shows it too.
    std::optional<Fault> local = {};
    std::optional<OldVerdict> old = {};
    Bucket *bucket = nullptr;
    std::optional<Reducer> reducer = {};
    bool isReduced = false;
    std::optional<std::vector<Examined>> examined = {};

    bool isPreexisting() const { return old && old->isPreexisting(); }
    /// What is kept while it waits.
    auto fields() { return std::tie(original, fault, isConfirmed, local, old); }
  };

  /// A campaign has thousands that wait, so they are packed, and their text
  /// stays in their files.
  struct Waiting {
    std::string packedHit;
    /// Empty if the packed hit has the text.
    std::string file;
    bool isPreexisting, isHang;
  };

  /// Failures that look alike before they are reduced.
  struct Bucket {
    std::vector<Witness> witnesses;
    std::list<Waiting> waiting;
    /// `overflow` counts the failures that `waiting` had no room for, or lost.
    uint64_t hits = 0, reductions = 0, overflow = 0;
    /// The reductions since the last that gave the run another finding.
    uint64_t fruitless = 0;
    /// One of them is in the backlog.
    bool isBusy = false;
    /// Each reduction takes seconds in a program, and those so far fail the
    /// run. The others then wait for good.
    bool isClosed = false;

    bool hasWork() const { return !isBusy && !isClosed && !waiting.empty(); }
    bool isPromising() const { return fruitless < 2; }
  };

  static Hit makeHit(const Check &check, const Result &result);
  std::string getKey(Hit &hit);
  void confirmHit(Hit &hit, llvm::ArrayRef<Check> history);
  void sortIntoBucket(Hit &hit);
  Finding *creditHit(const Hit &hit);
  std::optional<Examined> lookUpEarly(const Hit &hit);
  std::vector<const Finding *> reduceHit(Hit &hit);
  void examineHit(Hit &hit);
  std::vector<const Finding *> finish(Hit &hit);
  Finding &keep(Examined &examined, const Hit &hit);
  void wait(Hit hit);
  /// Returns the path of the file, or "".
  std::string keepOnDisk(const Hit &hit);
  /// Returns nothing if the first that waits has lost its file.
  std::optional<Hit> takeFirst(Bucket &bucket);
  bool hasTime() const;
  bool mustWait(const Hit &hit) const;

  std::map<std::string, Bucket> buckets;
  std::deque<Hit> backlog;
  /// The keys of the hangs that have had the long limit.
  llvm::StringSet<> confirmedHangs;
  double started;
  /// Those of `seconds` that count against the budget.
  double secondsOnOld = 0, secondsOnWaiting = 0;
  size_t newCount = 0, queuedCount = 0;
};

/// Adds its own lifetime to the time spent on triage.
class Triage::Stopwatch {
public:
  explicit Stopwatch(Triage &triage, bool isForWaiting = false)
      : triage(triage), isForWaiting(isForWaiting) {}
  Stopwatch(const Stopwatch &) = delete;
  ~Stopwatch() {
    double spent = getTime() - started;
    triage.seconds += spent;
    if (triage.newCount != newCount)
      return;
    triage.secondsOnOld += spent;
    if (isForWaiting)
      triage.secondsOnWaiting += spent;
  }

private:
  Triage &triage;
  bool isForWaiting;
  double started = getTime();
  size_t newCount = triage.newCount;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_TRIAGE_H
