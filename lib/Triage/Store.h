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

/// Returns `folder`/findings if there is that, and else `folder`.
std::string getFindingsRoot(llvm::StringRef folder);

/// Reads the folders of findings there, and the files of faults. Those whose
/// folder is named after one of `held` are not read again.
llvm::Expected<Findings> loadFindings(llvm::StringRef folder,
                                      const Findings &held = {});

/// Returns twelve hexadecimal digits.
std::string hashText(llvm::StringRef text);

/// Where a run puts its findings and cases.
class OutputFolder {
public:
  /// With no `path`, a temporary folder is made when it is first needed.
  OutputFolder(std::string path, bool stores)
      : path(std::move(path)), stores(stores) {}

  /// Adds `finding`, or the files that its folder lacks, and sets its file.
  /// It drops the texts that only those files need.
  void store(Finding &finding);
  /// Writes a case into the subfolder `kind`, and returns its path or "".
  std::string keepCase(llvm::StringRef kind, llvm::StringRef content);

  std::string path;
  /// The last failure to write.
  std::string error;

private:
  bool prepare();

  bool stores;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_STORE_H
