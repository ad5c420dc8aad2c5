//===- Files.h - Files that several processes share -------------*- C++ -*-===//
//
// Campaigns may share a folder. All that they write appears by an atomic
// rename, so they need no locks and a kill leaves nothing half written.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_SYSTEM_FILES_H
#define REGIONFUZZ_LIB_SYSTEM_FILES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

namespace regionfuzz {

llvm::Expected<std::string> readFile(const llvm::Twine &path);

/// Reads a file of JSON. Errors name the file.
llvm::Expected<llvm::json::Value> readJSON(const llvm::Twine &path);

/// Writes all of `path` or leaves it as it was, and makes its folder. "-" is
/// standard output.
llvm::Error writeAtomically(const llvm::Twine &path, llvm::StringRef content);

/// Makes the folder `path` with all of `files`, each a name and its content,
/// unless it is there already. Empty files are left out.
llvm::Error
writeFolder(llvm::StringRef path,
            llvm::ArrayRef<std::pair<llvm::StringRef, std::string>> files);

/// Returns the entries of `folder` in order, without hidden ones.
std::vector<std::string> listFolder(const llvm::Twine &folder);

/// Whether `path` exists, and is one of `roots` or lies below one.
bool liesInAny(llvm::StringRef path, llvm::ArrayRef<std::string> roots);

/// Makes `folder`, and fails unless a file can be created in it.
llvm::Error makeWritableFolder(const llvm::Twine &folder);

/// Removes what killed writers left in `folder` more than an hour ago.
void removeLeftovers(llvm::StringRef folder);

/// A file without a name, which is gone when the last process closes it.
class MemoryFile {
public:
  MemoryFile();
  MemoryFile(const MemoryFile &) = delete;
  ~MemoryFile();

  int getDescriptor() const { return descriptor; }
  size_t size() const;
  /// Returns at most the last `limit` bytes.
  std::string readTail(size_t limit) const;
  /// Frees the memory of all but the last `limit` bytes.
  void keepTail(size_t limit);
  void assign(llvm::StringRef content);

private:
  int descriptor;
};

/// Returns what `print` writes to standard output or standard error.
std::string captureOutput(int descriptor, llvm::function_ref<void()> print);

/// Exits with 2 and the system's last error, for what no run can do without.
void require(bool succeeded, const char *what);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SYSTEM_FILES_H
