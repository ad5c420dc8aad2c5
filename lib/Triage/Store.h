//===- Store.h - Findings on disk -------------------------------*- C++ -*-===//
//
// Several campaigns may share a folder. All that they write appears by an
// atomic rename, so they need no locks and a kill leaves nothing half written.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_TRIAGE_STORE_H
#define REGIONFUZZ_LIB_TRIAGE_STORE_H

#include "lib/Triage/Finding.h"
#include <map>

namespace regionfuzz {

/// By id.
using Findings = std::map<std::string, Finding>;

/// Writes all of `path` or leaves it as it was, and makes its folder.
llvm::Error writeAtomically(const llvm::Twine &path, llvm::StringRef content);

/// Returns the entries of `folder` in order, without hidden ones.
std::vector<std::string> listFolder(const llvm::Twine &folder);

/// Reads the findings in `folder`/findings, or else those directly in `folder`.
llvm::Expected<Findings> loadFindings(llvm::StringRef folder);

/// Adds `finding` to `folder`/findings unless its id is there, and sets its
/// file.
llvm::Error storeFinding(llvm::StringRef folder, Finding &finding);

/// Removes what killed writers left in `folder` more than an hour ago.
void removeLeftovers(llvm::StringRef folder);

template <typename T>
llvm::Expected<T> readJSON(const std::string &path, llvm::StringRef text) {
  llvm::Expected<T> value = llvm::json::parse<T>(text);
  if (!value)
    return llvm::createFileError(path, value.takeError());
  return value;
}

llvm::Expected<std::string> readFile(const llvm::Twine &path);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_STORE_H
