//===- StockCheck.cpp - Is it MLIR's fault? -------------------------------===//

#include "lib/Harness/Defaults.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Program.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace regionfuzz;

static bool runsOnlyStockCode(const Check &check) {
  return check.subject == pipelineSubjectName
             ? hasOnlyStockPasses(check.pipeline)
             : StringRef(check.subject).starts_with("mlir/");
}

bool regionfuzz::isStockFault(const Fault &fault) {
  if (!runsOnlyStockCode(fault.check))
    return false;
  if (fault.check.toolchain.isBuiltIn())
    return true;
  // A plugin can add patterns, folds and interfaces to what MLIR's passes do.
  ProgramRun run =
      runProgram({sys::fs::getMainExecutable("regionfuzz", nullptr),
                  stockCheckArgument.str()},
                 pack(fault), limits::forStockCheck(fault.check));
  return run.ending == ProgramRun::Ending::Exited && run.code == 0;
}

int regionfuzz::serveStockCheck() {
  auto input = MemoryBuffer::getSTDIN();
  if (!input || (*input)->getBufferSize() == 0)
    return BadInput;
  Fault fault = unpack<Fault>((*input)->getBuffer());
  fault.check.toolchain = {};
  Registry registry;
  registerDefaults(registry, fault.check.toolchain);
  if (!registry.findSubject(fault.check.subject))
    return 1;
  Worker worker(registry);
  // The heap of this process is another, on which a fault may depend.
  fault.repeats = Fault::Repeats::Sometimes;
  for (unsigned attempt = 0; attempt < 5; ++attempt)
    if (std::optional<Fault> found = fault.findIn(worker, fault.check);
        found && failAlike(fault.result, found->result))
      return 0;
  return 1;
}
