//===- Workbench.h - Runs checks in this process ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_WORKBENCH_H
#define REGIONFUZZ_LIB_RUNNER_WORKBENCH_H

#include "lib/Runner/ActionObserver.h"
#include "lib/Runner/Check.h"
#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// A context, and all that is done to IR in it. Only workers use one, since a
/// subject may take the process down.
class Workbench {
public:
  Workbench(const Registry &registry, SharedState &shared);

  /// Lets triage look on. Both see the result as it then is.
  struct Watcher {
    ActionObserver::Callback atRewrite = {};
    llvm::function_ref<void(Trial &, const Result &)> atEnd = {};
    /// Is `onChangeOfIR` while the subject runs.
    void (*atChange)(mlir::Operation *op) = nullptr;
  };

  Result run(const Check &check, const Watcher &watcher);
  Result run(const Check &check) { return run(check, Watcher()); }

  /// Returns the case of `check`, with identities and the subject's arguments.
  mlir::OwningOpRef<mlir::ModuleOp> load(const Check &check);

  /// Whether a few inputs give no defined run, though all ops have a meaning.
  bool isUndefined(const Check &check, mlir::ModuleOp module);

  /// Applies the properties to a trial of `check`, up to the first violation.
  Result judge(const Check &check, Trial &trial, double subjectSeconds = 0);

  /// See RunRequest::lower. Sets `hasDied` if a program crashes or hangs.
  mlir::OwningOpRef<mlir::ModuleOp> lower(const Check &check,
                                          mlir::ModuleOp module,
                                          llvm::StringRef role, Verdict &whyNot,
                                          bool &hasDied);

  const Property &getRefinement() const;

  /// See Subject::anticipate.
  void anticipate(llvm::ArrayRef<Check> checks);

  const Registry &registry;
  SharedState &shared;
  mlir::MLIRContext context;

private:
  mlir::OwningOpRef<mlir::ModuleOp> generate(const Check &check);
  Verdict runSubject(const Check &check, Trial &trial, ActionObserver &observer,
                     double seconds);
  /// See Trial::runSubjectOn.
  bool runSubjectOn(const Check &check, mlir::ModuleOp module, double seconds);
  /// Set while a subject runs.
  ActionObserver *running = nullptr;
};

Trial makeTrial(const Check &check, Execution &execution, mlir::ModuleOp before,
                mlir::ModuleOp after);
Result toResult(Verdict verdict, FaultKind kind, llvm::StringRef property);

/// A job for a worker: returns what the subject makes of the case in generic
/// form, or "" unless that is valid.
std::string printResult(Workbench &bench, const Check &check);

/// That of the check whose subject is running. It takes effect in a program
/// whose `free` looks at it.
extern FreedMemory currentFreedMemory;

/// If it is set, it is called before an op is inserted, moved, erased or given
/// new operands. It takes effect in a program that interposes those functions.
extern void (*onChangeOfIR)(mlir::Operation *op);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_WORKBENCH_H
