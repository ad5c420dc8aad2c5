//===- Files.h - Checks on stored cases -------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CAMPAIGN_FILES_H
#define REGIONFUZZ_LIB_CAMPAIGN_FILES_H

#include "lib/Campaign/Campaign.h"
#include "lib/Runner/CaseFile.h"

namespace regionfuzz {

/// What became of one stored case.
struct FileOutcome {
  /// The file, and the line for a part of one.
  std::string path, place;
  /// Why it could not be read or run, if so.
  std::string error = {};
  std::vector<std::string> findings = {};
  /// The reason, if it has no finding and a check could not tell.
  std::string inconclusive = {};
};

/// Returns the checks that the user's options ask of `stored`, or else those
/// that it names itself, or else one for each subject.
llvm::Expected<std::vector<Check>> listChecks(const Settings &settings,
                                              const StoredCase &stored);

/// A small case of one subject is likely a reproducer, which may be flaky.
/// Returns how often to run its checks again.
unsigned countRetries(const Settings &settings, llvm::ArrayRef<Check> checks);

/// Checks every case in `paths`, whatever becomes of the others.
std::vector<FileOutcome> runFiles(Campaign &campaign,
                                  llvm::ArrayRef<std::string> paths);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CAMPAIGN_FILES_H
