//===- PipelineLowering.h - Lowering by a check's pipeline ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_PIPELINELOWERING_H
#define REGIONFUZZ_LIB_RUNNER_PIPELINELOWERING_H

#include "lib/Core/Lowering.h"
#include "lib/Runner/Workbench.h"

namespace regionfuzz {

class PipelineLowering : public Lowering {
public:
  PipelineLowering(Workbench &bench, const Check &check)
      : bench(bench), check(check) {}

  mlir::OwningOpRef<mlir::ModuleOp>
  lower(mlir::ModuleOp module, llvm::StringRef role, Verdict &whyNot) override;

  /// Has a program lower, at one start, the cases of a batch that its subject
  /// has just been shown, and their results.
  void anticipate(llvm::ArrayRef<Trial> trials);

  /// A program crashed or hung in the lowering.
  bool hasDied = false;

private:
  Workbench &bench;
  const Check &check;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_PIPELINELOWERING_H
