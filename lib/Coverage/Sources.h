//===- Sources.h - Names for the code of a library --------------*- C++ -*-===//
//
// MLIR's shared library has no local symbols, but the static archives beside it
// were built from the same objects and keep them.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_COVERAGE_SOURCES_H
#define REGIONFUZZ_LIB_COVERAGE_SOURCES_H

#include "lib/Coverage/Binary.h"

namespace regionfuzz {

struct SourceFile {
  struct Function {
    Binary::Range range;
    /// Empty for a destructor, a lambda, or what comes from a library's
    /// headers.
    std::string name;
  };

  /// Such as "MLIRLinalgTransforms" and "Tiling.cpp".
  std::string library, name;
  std::vector<Function> functions = {};
};

/// Returns the code that transforms IR. A binary with symbols, as a plugin has
/// them, is one file.
std::vector<SourceFile> listSourceFiles(const Binary &binary);

/// Returns the file and the name of the function at `address` in this process,
/// if it is of one of MLIR's transforms and not of a driver or a builder.
std::pair<const SourceFile *, std::string> findTransformAt(void *address);

/// Returns "FILE (LIBRARY)" for the one object among the archives in `folder`
/// that defines the function or the pattern `name`, or "".
std::string findSourceFile(llvm::StringRef folder, llvm::StringRef name);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_COVERAGE_SOURCES_H
