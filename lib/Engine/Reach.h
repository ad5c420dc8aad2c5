//===- Reach.h - The code that each subject has run -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_REACH_H
#define REGIONFUZZ_LIB_ENGINE_REACH_H

#include "lib/Runner/Check.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace regionfuzz {

struct Tries {
  void add(Tries other) {
    *this = {tried + other.tried, applied + other.applied};
  }

  uint64_t tried = 0, applied = 0;
};
/// By the name of the pattern.
using PatternTries = std::map<std::string, Tries>;

llvm::json::Array toJSON(const PatternTries &patterns);
bool fromJSON(const llvm::json::Value &value, PatternTries &patterns,
              llvm::json::Path path);

/// What a run stores in the folder "maps". It is apart from the summary, which
/// is written far more often.
struct Reach {
  /// The path of a library, and Binary::identity.
  using Library = std::pair<std::string, std::string>;

  struct OfSubject {
    PatternTries patterns;
    /// The blocks that no other subject of its job had run before.
    std::map<Library, std::vector<uint32_t>> blocks;
  };

  void add(const std::string &subject, llvm::ArrayRef<PatternCount> patterns);
  PatternTries getTotal() const;

  llvm::Error store(llvm::StringRef folder, llvm::StringRef name) const;
  /// Adds up all the runs of `folder`.
  static llvm::Expected<Reach> load(llvm::StringRef folder);

  std::map<std::string, OfSubject> subjects;
};

/// What has not been reached, by name.
struct CoverageMap {
  /// It reads MLIR's library and archives, which takes some seconds.
  static CoverageMap make(const Reach &reach);

  struct Library {
    uint64_t blocks = 0, reached = 0;
  };
  struct Gaps {
    std::vector<std::string> neverApplied;
    /// By source file, of those that are mostly this subject's.
    std::map<std::string, std::vector<std::string>> neverRan;
  };

  std::map<std::string, Library> libraries;
  std::map<std::string, Gaps> subjects;
  /// Why the blocks of some library are left out.
  std::vector<std::string> problems;
};

llvm::json::Object toJSON(const CoverageMap &map);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_REACH_H
