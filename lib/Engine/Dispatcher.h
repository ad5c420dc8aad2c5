//===- Dispatcher.h - Tasks on their way through workers --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_DISPATCHER_H
#define REGIONFUZZ_LIB_ENGINE_DISPATCHER_H

#include "lib/Engine/CaseSource.h"

namespace regionfuzz {

/// Spreads batches over the workers, and hands the results back in the order of
/// the tasks. So nothing that follows depends on how many workers there are.
class Dispatcher {
public:
  Dispatcher(const Settings &settings, Triage &triage);

  /// A task that has run.
  struct Done {
    Task task;
    /// With its full time limit.
    Check check;
    TracedResult traced;
    /// After a crash, what the same process had run before.
    std::vector<Check> history = {};
  };

  void add(Batch batch);
  size_t countBatches() const { return window.size(); }
  /// These two need a batch.
  const Task &peek() const { return window.front().tasks.front(); }
  /// After a hang, `source` may take back the rest of the batch.
  Done take(CaseSource *source);

  /// Ends the processes, and drops their tasks.
  void stop();

  std::deque<CheckQueue> queues;

private:
  struct Dispatched {
    std::deque<Task> tasks;
    CheckQueue *queue;
  };
  Check completeCheck(const Task &task) const;
  double getTimeLimit(const Check &check) const;
  bool isKnownToHang(const Task &task) const;
  void submit(const Dispatched &batch);
  void resubmit(CheckQueue &queue);
  void secondTry(Done &done);

  const Settings &settings;
  Triage &triage;
  std::deque<Dispatched> window;
  size_t batchCount = 0;
  /// The targets that have run into the time limit.
  llvm::StringSet<> hangingTargets;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_DISPATCHER_H
