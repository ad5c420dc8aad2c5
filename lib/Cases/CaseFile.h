//===- CaseFile.h - Cases as users store them -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CASES_CASEFILE_H
#define REGIONFUZZ_LIB_CASES_CASEFILE_H

#include "lib/Runner/Worker.h"

namespace regionfuzz {

inline constexpr size_t maxFileSize = 64 << 20;
inline constexpr unsigned maxNesting = 1000;

/// A file, or one of the parts that `// -----` splits it into.
struct StoredCase {
  /// The path, and for a part the line that it starts on.
  std::string place;
  /// In generic form. It verifies.
  std::string ir;
  /// From the header that we write, if there is one.
  std::string subject;
  uint64_t seed = 0;
  std::string lowering;
  /// That of a reproducer, or else those of lit's RUN lines.
  std::vector<std::string> pipelines;
  /// Why RUN lines cannot be used, each with its place.
  std::vector<std::string> skippedLines;
  bool isLitTest = false;
  /// It is the reproducer of a crash or of invalid IR, ours or MLIR's.
  bool isCrashReproducer = false;
  /// See Check.
  bool expectsAllDialects = false;
  /// If this is set, the place and the reason, and there is no IR.
  std::string error;
  /// The error is no fault of the file: it is meant to be invalid, or needs a
  /// dialect that is not loaded, or is one part of a test with usable ones.
  bool isSkipped = false;

  auto fields() {
    return std::tie(place, ir, subject, seed, lowering, pipelines, skippedLines,
                    isLitTest, isCrashReproducer, expectsAllDialects, error,
                    isSkipped);
  }
};

struct CaseListing {
  std::vector<std::string> files;
  /// For each folder that cannot be read, its path and the reason.
  std::vector<std::string> errors;
};

/// Lists `path` if it is not a folder, and else the cases under it, sorted and
/// through links. These are named *.mlir or *.mlirbc or, as libFuzzer's are,
/// have no extension.
CaseListing listCaseFiles(llvm::StringRef path);

/// Reads in the worker, since MLIR's parser can crash. The result is empty only
/// if the deadline has passed. If `toolchain` is a program, RUN lines may call
/// it as well as any *-opt, and it converts the syntax that we cannot read.
/// Where it cannot either, `old` may.
std::vector<StoredCase> readCaseFile(Worker &worker, llvm::StringRef path,
                                     const Toolchain &toolchain = {},
                                     const std::optional<Toolchain> &old = {});

/// Reads the text of one case. It has no IR if it holds no ops.
StoredCase parseCase(Worker &worker, llvm::StringRef bytes);

/// Returns `text` as a comment line on which neither lit nor FileCheck acts.
std::string toComment(llvm::StringRef text);

/// Returns a file that replays `check`. `text` is its IR, and
/// `comments` go below the header.
std::string formatCase(const Check &check, llvm::StringRef text,
                       llvm::StringRef comments = "");

/// Returns the IR of `check`, in custom syntax where that parses back.
std::optional<std::string> printCase(Worker &worker, const Check &check);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CASES_CASEFILE_H
