//===- RunLines.h - What a lit test runs on itself --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CASES_RUNLINES_H
#define REGIONFUZZ_LIB_CASES_RUNLINES_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace regionfuzz {

inline constexpr llvm::StringLiteral defaultSplitMarker = "// -----";

/// The passes that a RUN line applies to the file, over one or more *-opt
/// programs.
struct OptRun {
  /// The passes of them all, in order. It may be empty.
  std::string pipeline;
  /// Empty if the file is not split.
  std::string splitMarker;
  bool allowsUnregistered = false;
  /// It runs under `not`, or with --verify-diagnostics.
  bool expectsErrors = false;
};

struct RunLines {
  bool empty() const { return runs.empty() && skipped.empty(); }

  std::vector<OptRun> runs;
  /// The number of each line that cannot be used, and why.
  std::vector<std::pair<unsigned, std::string>> skipped;
};

/// Reads the RUN lines of the file at `path` as lit and the shell would, and
/// executes nothing. `program` counts as an *-opt program whatever its name.
RunLines parseRunLines(llvm::StringRef text, llvm::StringRef path,
                       llvm::StringRef program = "");

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CASES_RUNLINES_H
