//===- Store.h - Findings on disk -------------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_STORE_H
#define REGIONFUZZ_LIB_TRIAGE_STORE_H

#include "lib/Triage/Finding.h"

namespace regionfuzz {

/// Reads a stored file of JSON and hands it to `read`. One that is damaged gets
/// a warning, and stays as it is. One whose version is above `latest` is an
/// error.
llvm::Error readStored(
    const std::string &path, int64_t latest,
    llvm::function_ref<bool(const llvm::json::Value &, llvm::json::Path)> read);

/// Calls `read` with each object in the array `key` of `value`, and its mapper.
bool readEach(const llvm::json::Value &value, llvm::StringLiteral key,
              llvm::json::Path path,
              llvm::function_ref<bool(const llvm::json::Value &,
                                      llvm::json::ObjectMapper &)>
                  read);

/// Returns the folder of the finding whose reduced case is `file`.
std::string getFindingFolder(llvm::StringRef file);

/// Adds the finding whose own folder is `folder`, if it is one.
llvm::Error loadFinding(const std::string &folder, Findings &findings);

/// Reads the findings in `folder`/findings, or else those directly in `folder`.
/// Those whose folder is named after one of `held` are not read again.
llvm::Expected<Findings> loadFindings(llvm::StringRef folder,
                                      const Findings &held = {});

/// Adds `finding` to `folder`/findings unless its id is there, and sets its
/// file.
llvm::Error storeFinding(llvm::StringRef folder, Finding &finding);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_STORE_H
