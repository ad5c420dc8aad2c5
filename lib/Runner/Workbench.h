//===- Workbench.h - Runs checks in this process ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_WORKBENCH_H
#define REGIONFUZZ_LIB_RUNNER_WORKBENCH_H

#include "lib/Runner/Board.h"
#include "lib/Runner/Check.h"
#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// A context, and all that is done to IR in it. Only workers and the plain
/// libFuzzer targets use one, since a subject may take the process down.
class Workbench {
public:
  Workbench(const Registry &registry, Board &board);

  /// Lets triage look on. Both see the result as it then is.
  struct Watcher {
    /// Called between the rewrites of a greedy or walking driver, with the
    /// pattern
    /// that was just tried, "" after the driver's other work, or nullopt after
    /// the pass's own.
    llvm::function_ref<void(Trial &, std::optional<llvm::StringRef> pattern)>
        atRewrite = {};
    llvm::function_ref<void(Trial &, const Result &)> atEnd = {};
  };

  Result run(const Check &check, const Watcher &watcher);
  Result run(const Check &check) { return run(check, Watcher()); }

  /// Returns the case of `check`, with identities and the subject's arguments.
  mlir::OwningOpRef<mlir::ModuleOp> load(const Check &check);

  /// Applies the properties, up to the first violation.
  Result judge(Trial &trial);

  /// See Subject::anticipate.
  void anticipate(llvm::ArrayRef<Check> checks);

  const Registry &registry;
  Board &board;
  mlir::MLIRContext context;

private:
  void handle(llvm::function_ref<void()> transform,
              const mlir::tracing::Action &action);

  /// Of the subject that is running.
  struct Running {
    Trial &trial;
    const Watcher &watcher;
    bool wantsFeedback;
    bool isInDriver = false, isInConversion = false, usedPatterns = false;
  } *running = nullptr;
  int subjectTicks = 0;
};

/// Set while a subject runs under Check::keepsFreedMemory. It takes effect in a
/// program whose `free` looks at it.
extern bool isFreeingSuspended;

/// The processor time for our own work on a case of `bytes`.
inline double getHarnessLimit(size_t bytes) { return 1 + bytes / 5e4; }

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_WORKBENCH_H
