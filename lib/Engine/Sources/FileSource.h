//===- FileSource.h - Checks on stored cases --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H

#include "lib/Cases/CaseFile.h"
#include "lib/Engine/Engine.h"

namespace regionfuzz {

/// What became of one stored case.
struct FileOutcome {
  /// The worst of its checks counts.
  enum Status { Passes, Inconclusive, Fails, Skipped, NotReached, Unreadable };

  /// The file, and the line for a part of one.
  std::string path, place;
  Status status = Passes;
  /// What was not checked or compared, and why.
  std::string reason = {};
  std::vector<std::string> findings = {};
  /// Why RUN lines were not used.
  std::vector<std::string> skippedLines = {};
};

/// The checks of one stored case.
struct FileChecks {
  std::vector<std::pair<Target, Check>> checks;
  std::vector<std::string> skippedLines;
  /// A small case of one subject is likely a reproducer, which may be flaky.
  /// This is how often to run its checks again.
  unsigned retries = 0;
};

/// Returns the checks that the user's options ask of `stored`, or else those
/// that it names itself, or else one for each subject.
llvm::Expected<FileChecks> listChecks(const Settings &settings,
                                      const StoredCase &stored);

/// Checks every case in `paths`, whatever becomes of the others.
std::vector<FileOutcome> runFiles(Engine &campaign,
                                  llvm::ArrayRef<std::string> paths);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_FILESOURCE_H
