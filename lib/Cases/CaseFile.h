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
  /// See Check.
  bool expectsAllDialects = false;
  /// If this is set, the place and the reason, and there is no IR.
  std::string error;
  /// The error is no fault of the file: it is meant to be invalid, or needs a
  /// dialect that is not loaded, or is one part of a test with usable ones.
  bool isSkipped = false;

  auto fields() {
    return std::tie(place, ir, subject, seed, lowering, pipelines, skippedLines,
                    isLitTest, expectsAllDialects, error, isSkipped);
  }
};

/// Returns `path` if it is not a folder, and else the cases under it, sorted.
/// These are named *.mlir or *.mlirbc or, as libFuzzer's are, have no
/// extension.
std::vector<std::string> listCaseFiles(llvm::StringRef path);

/// Reads in the worker, since MLIR's parser can crash. The result is empty only
/// if the deadline has passed. If `toolchain` is a program, RUN lines may call
/// it as well as any *-opt, and it converts the syntax that we cannot read.
std::vector<StoredCase> readCaseFile(Worker &worker, llvm::StringRef path,
                                     const Toolchain &toolchain = {});

/// Reads one part in this process. It has no IR if it holds no ops.
StoredCase parseCase(Workbench &bench, llvm::StringRef bytes);

/// Returns a file that replays `check`. `text` is its IR, and `notes` go in the
/// comment at the top.
std::string formatCase(const Check &check, llvm::StringRef text,
                       llvm::ArrayRef<std::string> notes = {});

/// Returns the IR of `check`, in custom syntax where that parses back.
std::optional<std::string> printCase(Worker &worker, const Check &check);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CASES_CASEFILE_H
