//===- CaseSource.h - What the engine checks next ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_CASESOURCE_H
#define REGIONFUZZ_LIB_ENGINE_CASESOURCE_H

#include "lib/Engine/Settings.h"
#include "lib/Runner/CheckQueue.h"

namespace regionfuzz {

/// One check, and the target that it counts for.
struct Task {
  Target target;
  Check check;
  /// It is a stored crash, which is fixed once it leaves valid IR.
  bool owesOnlyValidity = false;
  /// It is one of the user's tests, as it is.
  bool isTest = false;
  /// These are for the source's own use.
  bool isMutant = false;
  size_t tag = 0, targetNumber = 0;
};

/// Tasks that are known before the first of them runs: cases for one pipeline,
/// or one case for many subjects.
using Batch = std::vector<Task>;

struct TaskResult : TracedResult {
  /// A violation has none while it waits for triage.
  std::vector<const Finding *> findings = {};
};

/// Chooses what to check next.
class CaseSource {
public:
  static constexpr size_t mostLookahead = 96;

  virtual ~CaseSource() = default;
  /// Returns an empty batch if there is no more, or none until the tasks so far
  /// have been observed.
  virtual Batch next() = 0;
  /// Called for each task, in order.
  virtual void observe(const Task &task, const TaskResult &done) = 0;
  /// How many batches may be under way. It must not depend on the number of
  /// workers, or the cases would.
  virtual size_t getLookahead() const { return mostLookahead; }
  /// From 0 to 1, as far as is known.
  virtual double getShareDone() const = 0;
  /// A task has hung. Returns whether the source takes `rest`, the remainder of
  /// its batch, back for later.
  virtual bool postpone(llvm::ArrayRef<Task> /*rest*/) { return false; }
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_CASESOURCE_H
