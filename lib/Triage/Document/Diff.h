//===- Diff.h - What a subject has changed, line by line --------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_DOCUMENT_DIFF_H
#define REGIONFUZZ_LIB_TRIAGE_DOCUMENT_DIFF_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace regionfuzz {

/// Returns all lines of both, each after "-", "+" or a space. Comments and the
/// stored pipeline are left out.
std::string diffCases(llvm::StringRef before, llvm::StringRef after);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_DOCUMENT_DIFF_H
