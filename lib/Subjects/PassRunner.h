//===- PassRunner.h - Runs pipelines on one toolchain -----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_PASSRUNNER_H
#define REGIONFUZZ_LIB_SUBJECTS_PASSRUNNER_H

#include "lib/Core/Pipeline.h"
#include "lib/Core/Toolchain.h"
#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

class PassRunner {
public:
  virtual ~PassRunner() = default;

  /// See completePipeline.
  virtual llvm::Expected<std::string> complete(llvm::StringRef text) = 0;

  /// Runs `pipeline` on `trial.after`, and answers as Subject::run does.
  virtual Verdict run(Trial &trial, llvm::StringRef pipeline) = 0;

  /// See Subject::anticipate.
  virtual void anticipate(llvm::ArrayRef<Trial>, llvm::StringRef /*pipeline*/) {
  }
};

std::unique_ptr<PassRunner> createInProcessRunner();
std::unique_ptr<PassRunner> createProgramRunner(const Toolchain &toolchain);

/// Whether MLIR's own library holds the pass `name`.
bool isStockPass(llvm::StringRef name);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_PASSRUNNER_H
