//===- Engine.h - From cases to counts and findings -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_ENGINE_H
#define REGIONFUZZ_LIB_ENGINE_ENGINE_H

#include "lib/Engine/Dispatcher.h"
#include "lib/Engine/Summary.h"
#include "lib/System/Background.h"

namespace regionfuzz {

/// Runs checks in a worker, hands failures to triage, and counts the verdicts.
/// Every command and both C++ routes go through it.
class Engine {
public:
  explicit Engine(const Settings &settings);

  /// Checks the tasks of `source`, until it has no more or the time is over.
  void run(CaseSource &source);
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
  Triage triage;
  /// For work on IR that is no check. It is that of triage.
  Worker &worker = triage.worker;
  Dispatcher dispatcher;
  Summary summary;
  Reach reach;

private:
  /// A task that has run and is not counted yet.
  struct Pending : Dispatcher::Done {
    /// Examines its failure, while those before it are examined too.
    std::unique_ptr<Background> helper = {};
  };
  /// Returns whether `source` had another batch.
  bool draw(CaseSource &source);
  void examineAhead();
  std::vector<const Finding *> triageFailure(Pending &done);
  TaskResult count(Pending &done);
  void keepUnchecked(const Check &check, const Result &result);
  void noteSightings(llvm::ArrayRef<const Finding *> found);

  /// A mistake in a user's generator row.
  std::string error;
  std::deque<Pending> pending;
  /// What the old build has said of pipelines that it cannot set up.
  llvm::StringSet<> oldBuildLacks;
};

/// Stores `results` as the run `name` of a campaign's folder.
llvm::Error storeRun(llvm::StringRef folder, llvm::StringRef name,
                     const Results &results);

/// Returns a name that no other run has, on any machine.
std::string makeRunName();

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_ENGINE_H
