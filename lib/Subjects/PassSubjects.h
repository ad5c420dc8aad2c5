//===- PassSubjects.h - Pass pipelines as subjects --------------*- C++ -*-===//

#ifndef REGIONFUZZ_SUBJECTS_PASSSUBJECTS_H
#define REGIONFUZZ_SUBJECTS_PASSSUBJECTS_H

#include "lib/Core/Pipeline.h"
#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Where pipelines run: in this process, or in another program.
class PassRunner {
public:
  virtual ~PassRunner() = default;

  /// Returns the full form of `text`, with each pass nested where it can run,
  /// or says which pass or option is unknown.
  virtual llvm::Expected<std::string> complete(llvm::StringRef text) = 0;

  /// Runs `pipeline` on `trial.after`, and answers as Subject::run does.
  virtual Verdict run(Trial &trial, llvm::StringRef pipeline) = 0;

  /// See Subject::anticipate.
  virtual void anticipate(llvm::ArrayRef<Trial>) {}
  virtual bool isAnotherProgram() const { return false; }
};

std::shared_ptr<PassRunner> createInProcessRunner();
llvm::Expected<std::shared_ptr<PassRunner>>
createOptToolRunner(llvm::StringRef program);

/// Adds the stock passes, chains of them, the round trip and "pipeline".
void registerPassSubjects(Registry &registry,
                          const std::shared_ptr<PassRunner> &runner);

} // namespace regionfuzz

#endif // REGIONFUZZ_SUBJECTS_PASSSUBJECTS_H
