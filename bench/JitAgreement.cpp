//===- JitAgreement.cpp - The interpreter against MLIR's JIT --------------===//
//
// A plugin with the subject "bench/jit", so that a disagreement is reduced like
// any other fault. `changed` counts the programs that both sides ran.
//
//===----------------------------------------------------------------------===//

#include "mlir/Tools/Plugins/PassPlugin.h"
#include "properties/refinement/Inputs.h"
#include "regionfuzz/Harness/Harness.h"
#include "test/jit/Jit.h"
#include "llvm/Support/Errno.h"
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace regionfuzz;

/// A crash or a hang of MLIR's lowering is no disagreement, so that is tried in
/// a process of its own first.
static bool loweringEnds(ModuleOp standalone) {
  pid_t child = fork();
  if (child == 0) {
    for (int number = 1; number < NSIG; ++number)
      signal(number, SIG_DFL);
    const rlimit oneSecond = {1, 1}, noCore = {0, 0};
    setrlimit(RLIMIT_CPU, &oneSecond);
    setrlimit(RLIMIT_CORE, &noCore);
    (void)lowerForJit(standalone);
    _exit(0);
  }
  int status = 0;
  return llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0) == child &&
         status == 0;
}

static Verdict compare(Trial &trial, func::FuncOp entry) {
  std::optional<interp::Input> input = InputSource(entry, trial.seed).next();
  OwningOpRef<ModuleOp> standalone =
      input ? makeStandalone(trial.before, entry.getSymNameAttr(), *input)
            : nullptr;
  if (!standalone)
    return Verdict::inconclusive("a type cannot be reported");
  if (!loweringEnds(*standalone))
    return Verdict::inconclusive("MLIR's lowering crashes or hangs");
  Agreement agreement = compareWithJit(*standalone);
  if (agreement == Agreement::NotDefined)
    return Verdict::inconclusive("the run is not defined");
  if (agreement == Agreement::NoLowering)
    return Verdict::inconclusive("MLIR cannot lower the program");
  trial.answered = true;
  if (agreement == Agreement::UntilLowered)
    return Verdict::inconclusive("the lowered program is inconclusive");
  if (agreement == Agreement::Full)
    return Verdict::holds();
  std::set<StringRef> regionOps;
  trial.before.walk([&](Operation *op) {
    if (op->getNumRegions() != 0 && !isa<ModuleOp, func::FuncOp>(op))
      regionOps.insert(op->getName().getStringRef());
  });
  interp::pinInput(entry, *input);
  return Verdict::violated(agreement == Agreement::Differs
                               ? "the JIT disagrees"
                               : "the lowered program disagrees",
                           "in a program with: " + llvm::join(regionOps, ", "));
}

namespace {
struct JitSubject : Subject {
  JitSubject() : Subject({"bench/jit", "The interpreter against MLIR's JIT"}) {}

  Verdict run(Trial &trial) const override {
    // Callers follow their callees.
    for (auto functions = llvm::to_vector(trial.before.getOps<func::FuncOp>());
         auto entry : llvm::reverse(functions))
      if (entry.isPublic() && !entry.isExternal())
        return compare(trial, entry);
    return Verdict::inconclusive("no public function to run");
  }
};
} // namespace

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "jit-agreement", "1", [] {}};
}

extern "C" void regionfuzzExtend(Registry &registry) {
  registerJitTranslations(registry.getDialects());
  registry.addSubject(std::make_unique<JitSubject>());
}
