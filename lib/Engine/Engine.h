//===- Engine.h - From cases to counts and findings -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_ENGINE_H
#define REGIONFUZZ_LIB_ENGINE_ENGINE_H

#include "lib/Engine/Settings.h"
#include "lib/Engine/Summary.h"

namespace regionfuzz {

/// One check, and the target that it counts for.
struct Task {
  Target target;
  Check check;
  /// How often to run it again if it passes, in search of a flaky failure.
  unsigned retries = 0;
  /// It is a stored crash, which is fixed once it leaves valid IR.
  bool owesOnlyValidity = false;
  /// It is one of the user's tests, as it is.
  bool isTest = false;
  /// For the source's own use.
  size_t tag = 0;
};

/// Tasks that are known before the first of them runs: cases for one pipeline,
/// or one case for many subjects.
using Batch = std::vector<Task>;

struct TaskResult {
  /// A violation has no findings while it waits for triage.
  Result result;
  std::vector<const Finding *> findings = {};
};

/// Chooses what to check next.
class CaseSource {
public:
  virtual ~CaseSource() = default;
  /// Returns an empty batch when there is no more.
  virtual Batch next() = 0;
  /// Called for each task of the last batch, in order.
  virtual void observe(const Task &task, const TaskResult &done) = 0;
  /// A task has hung. Returns whether the source takes `rest`, the remainder of
  /// its batch, back for later.
  virtual bool postpone(llvm::ArrayRef<Task> /*rest*/) { return false; }
};

/// Runs checks in a worker, hands failures to triage, and counts the verdicts.
/// Every command and both C++ routes go through it.
class Engine {
public:
  explicit Engine(const Settings &settings);

  /// Checks the tasks of `source`, until it has no more or the time is over.
  void run(CaseSource &source, llvm::function_ref<void()> onProgress = {});
  /// For a caller that has the loop, as libFuzzer has: `peek` returns the task
  /// that `step` will check, or null.
  const Task *peek(CaseSource &source);
  void step(CaseSource &source);
  TaskResult check(const Task &task);

  /// Gives `target` its row in the summary, so that a run in which it gets no
  /// check is not green.
  Tally &expect(const Target &target);
  bool isOver() const;
  /// Returns what has ended the run with exit code 2, or "".
  const std::string &getError() const {
    return error.empty() ? triage.output.error : error;
  }
  /// Gives the reductions that were put off some more time, or ends them all if
  /// the time is over.
  void resumeTriage();

  /// Brings the summary up to date, and returns it with the findings met.
  Results getResults();

  const Settings &settings;
  Worker worker;
  Triage triage;
  Summary summary;
  Reach reach;

private:
  void prefetch();
  Result runWithinLimits(const Task &task, Check &check);
  void keepUnchecked(const Check &check, const Result &result);
  void noteSightings(llvm::ArrayRef<const Finding *> found);

  /// A mistake in a user's generator row.
  std::string error;
  Batch batch;
  size_t position = 0;
  /// The worker that has prefetched, and the position in the batch up to which.
  std::optional<pid_t> preparedWorker;
  size_t preparedEnd = 0;
  /// What the old build has said of pipelines that it cannot set up.
  llvm::StringSet<> oldBuildLacks;
  /// The checks that the worker `historyOwner` has run.
  std::vector<Check> history;
  pid_t historyOwner = 0;
  /// The targets that have run into the time limit.
  llvm::StringSet<> hangingTargets;
};

/// Stores `results` as the run `name` of a campaign's folder.
llvm::Error storeRun(llvm::StringRef folder, llvm::StringRef name,
                     const Results &results);

/// Returns a name that no other run has, on any machine.
std::string makeRunName();

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_ENGINE_H
