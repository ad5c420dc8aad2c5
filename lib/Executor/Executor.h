//===- Executor.h - Runs pipelines on one toolchain -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H
#define REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H

#include "lib/Core/Pipeline.h"
#include "lib/Core/Toolchain.h"
#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

class Executor {
public:
  virtual ~Executor() = default;

  /// See completePipeline.
  virtual llvm::Expected<std::string> complete(llvm::StringRef text) = 0;

  /// Runs `pipeline` on `trial.after`, and answers as Subject::run does.
  virtual Verdict run(Trial &trial, llvm::StringRef pipeline) = 0;

  /// See Subject::anticipate.
  virtual void anticipate(llvm::ArrayRef<Trial>, llvm::StringRef /*pipeline*/) {
  }
};

std::unique_ptr<Executor> createInProcessExecutor();
std::unique_ptr<Executor> createProgramExecutor(const Toolchain &toolchain);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_EXECUTOR_EXECUTOR_H
