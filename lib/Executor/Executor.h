//===- Executor.h - Runs pipelines on one toolchain -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H
#define REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H

#include "lib/Core/Execution.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Toolchain.h"
#include "mlir/IR/BuiltinOps.h"
#include "regionfuzz/Core/Verdict.h"
#include <variant>

namespace regionfuzz {

/// Runs pipelines in this process, or in another *-opt program.
class Executor {
public:
  struct Request {
    /// In full form.
    llvm::StringRef pipeline;
    /// Of processor time. A worker's own watchdog times what runs in it.
    double seconds;
    /// See Check::copies.
    unsigned copies = 0;
    /// Whether Work::rewritten is wanted, and without a greedy driver's folds.
    bool measuresWork = false, separatesFolds = false;
  };

  /// What a pipeline did where no ActionObserver could see it.
  struct Work {
    bool changed = false, fired = false;
    llvm::DenseSet<mlir::Location> rewritten = {};
    /// See Trial.
    bool mayKnowOtherOps = false;
  };
  struct Finished {
    std::optional<Work> work = {};
  };
  struct Declined {
    std::string reason, detail = {};
    /// None where the program has refused nothing, and its output cannot be
    /// used here.
    Execution::Refusal refusal = Execution::Refusal::None;
  };
  /// In this process a crash or a hang ends the worker instead.
  struct Failed {
    FaultKind kind;
    std::string rule, detail, site = {};
  };
  using Answer = std::variant<Finished, Declined, Failed>;

  /// A run has a toolchain or two, and keeps their executors to its end.
  static Executor &get(const Toolchain &toolchain);
  virtual ~Executor() = default;

  /// Returns the full form of `text`, with each pass nested where it can run,
  /// or says which pass or option is unknown.
  virtual llvm::Expected<std::string> complete(llvm::StringRef text) = 0;
  /// Transforms `module` in place.
  virtual Answer run(mlir::ModuleOp module, const Request &request) = 0;

  /// How many cases pay for one start.
  virtual unsigned getBatchSize() const { return 1; }
  /// Prepares the answers for `modules`, and those of `lowering`, if there is
  /// one, for them and their results.
  virtual void prefetch(llvm::ArrayRef<mlir::ModuleOp> /*modules*/,
                        const Request &, llvm::StringRef /*lowering*/) {}
};

std::unique_ptr<Executor> createInProcessExecutor();
std::unique_ptr<Executor> createProgramExecutor(const Toolchain &toolchain);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H
