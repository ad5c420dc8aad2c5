//===- ActionObserver.h - Watching passes and patterns at work --*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H
#define REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H

#include "lib/Core/Compare.h"
#include "lib/Core/Execution.h"
#include "lib/Runner/Check.h"
#include "lib/Runner/SharedState.h"
#include "mlir/IR/Action.h"
#include "regionfuzz/Core/Trial.h"
#include "llvm/ADT/StringSet.h"

namespace regionfuzz {

/// What has just been at work on the IR.
struct Rewrite {
  enum class By { Pass, Driver, Pattern } by;
  llvm::StringRef pattern = {};
};

/// Handles MLIR's actions while one subject runs. It notes what is running for
/// the case of a crash, and tells the subject's own work from its drivers'.
class ActionObserver {
public:
  /// Called between the rewrites of a greedy or walking driver.
  using Callback = llvm::function_ref<void(Trial &, Rewrite)>;

  ActionObserver(Trial &trial, SharedState &shared, bool wantsFeedback,
                 Callback atRewrite);

  void handle(llvm::function_ref<void()> transform,
              const mlir::tracing::Action &action);

  /// Call it last. Sets Trial::rewritten, and returns whether a change to the
  /// IR would be more than a greedy driver's folds and erasures.
  bool finish();

  /// In a large case, only the first tries are counted.
  std::vector<PatternCount> listPatterns() const;

  bool usedPatterns = false;

private:
  void handlePattern(llvm::function_ref<void()> transform,
                     const mlir::tracing::Action &action);
  /// See RunRequest::beginOwnWork.
  void restart();
  void report(llvm::StringRef pattern);
  bool separatesFolds() const;
  /// Takes a snapshot. What has changed since the last is counted if `isOwn`.
  void account(bool isOwn);
  /// `root` may have been erased.
  size_t takeFingerprint(mlir::Operation *root);

  Trial &trial;
  SharedState &shared;
  bool wantsFeedback;
  Callback atRewrite;
  bool isInDriver = false, isInConversion = false, sawGreedyDriver = false,
       wasRestarted = false;
  std::optional<Snapshot> last;
  llvm::StringMap<PatternCount> patterns;
  /// The patterns that have failed on one op in a row, between which nothing
  /// else runs.
  struct {
    mlir::Operation *root = nullptr;
    const PatternCount *first = nullptr;
    size_t fingerprint = 0;
  } failures;
  /// How many more ops may be visited.
  int64_t allowance;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H
