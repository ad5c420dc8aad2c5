//===- ActionObserver.h - Watching passes and patterns at work --*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H
#define REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H

#include "lib/Core/Compare.h"
#include "lib/Core/Execution.h"
#include "lib/Runner/Check.h"
#include "lib/Runner/Feedback.h"
#include "mlir/IR/Action.h"
#include "regionfuzz/Core/Trial.h"
#include "llvm/ADT/StringSet.h"

namespace regionfuzz {

/// What has just been at work on the IR.
struct Rewrite {
  enum class By { Pass, Driver, Pattern } by;
  llvm::StringRef pattern = {};
};

/// An action does not tell what its pattern has returned. So this
/// is set only where the program can interpose a function of MLIR.
struct PatternHook {
  std::optional<mlir::LogicalResult> lastResult;
  /// How often a driver has turned to an op.
  uint64_t visits = 0;
};
extern thread_local PatternHook patternHook;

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

  /// Of the subject's own patterns.
  PatternsByOp patternsByOp;
  bool usedPatterns = false;
  /// See Result.
  bool missesPatternResults = false;

private:
  void handlePattern(llvm::function_ref<void()> transform,
                     const mlir::tracing::Action &action);
  /// See RunRequest::beginOwnWork.
  void restart();
  void report(llvm::StringRef pattern);
  bool separatesFolds() const;
  /// Takes a snapshot. What has changed since the last is counted if `isOwn`.
  void account(bool isOwn);
  size_t takeFingerprint();
  void checkContract(llvm::StringRef pattern, bool hasChanged);

  Trial &trial;
  SharedState &shared;
  bool wantsFeedback;
  Callback atRewrite;
  bool isInDriver = false, isInConversion = false, sawGreedyDriver = false,
       wasRestarted = false;
  /// Patterns ran under a driver that is no action, as that of a list of ops.
  bool sawSilentDriver = false;
  std::optional<Snapshot> last;
  llvm::StringMap<PatternCount> patterns;
  /// The IR after the patterns that have failed in one visit of an op, between
  /// which nothing else runs.
  struct {
    uint64_t visit = 0;
    size_t fingerprint = 0;
  } failures;
  /// How many more ops may be visited.
  int64_t allowance;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_ACTIONOBSERVER_H
