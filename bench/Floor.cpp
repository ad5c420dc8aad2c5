//===- Floor.cpp - The least that a check of LICM could cost --------------===//
//
// Prints how many cases a second one process can generate, clone, hoist and
// verify.
//
//===----------------------------------------------------------------------===//

#include "lib/Engine/Engine.h"
#include "lib/System/Deadline.h"
#include "mlir/IR/Verifier.h"
#include "regionfuzz/Harness/Harness.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"

using namespace mlir;
using namespace regionfuzz;

int main() {
  constexpr unsigned rounds = 10, casesPerContext = 1000;
  Harness harness;
  const Registry &registry = harness.getRegistry();
  Target licm = {registry.findSubject("core/licm")};
  double start = getTime();
  for (unsigned round = 0; round < rounds; ++round) {
    MLIRContext context(registry.getDialects(),
                        MLIRContext::Threading::DISABLED);
    for (unsigned index = 0; index < casesPerContext; ++index) {
      Check check =
          makeCheck(Settings(), licm, round * casesPerContext + index);
      OwningOpRef<ModuleOp> before = registry.getGenerator().generate(
                                context, check.recipe),
                            after = before->clone();
      moveLoopInvariantCodeWithin(*after);
      if (failed(verify(*after)))
        return 1;
    }
  }
  llvm::outs() << unsigned(rounds * casesPerContext / (getTime() - start))
               << '\n';
}
