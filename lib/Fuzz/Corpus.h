//===- Corpus.h - The cases that a campaign keeps ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_FUZZ_CORPUS_H
#define REGIONFUZZ_LIB_FUZZ_CORPUS_H

#include "lib/Engine/Engine.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace regionfuzz {

/// The folder "corpus" of a campaign. A case is stored when it shows a feature
/// that this job has not seen, so the features bound the folder's size.
class Corpus {
public:
  /// The paths `inputs` are the user's, and nothing in them is ever removed.
  Corpus(Engine &engine, llvm::ArrayRef<std::string> inputs);

  /// Looks for the files that other jobs have added.
  void refresh();

  /// Returns a stored case that this job has not run yet.
  std::optional<Check> takeStored();

  /// Returns nothing if the file is gone, or its subject is not of this run.
  std::optional<Check> read(const std::string &path);

  /// What has become of a check.
  struct Entry {
    /// The file that has its case, or "" if it showed no new feature.
    std::string path = {};
    /// It was not there before.
    bool isAdded = false;
  };
  /// Notes the features of a check. `features` is null for one that is not
  /// worth keeping.
  llvm::Expected<Entry> offer(const Check &check,
                              const std::vector<uint32_t> *features);

  size_t size() const { return names.size(); }

private:
  bool mayPrune(const std::string &path) const;

  Engine &engine;
  std::string folder;
  std::vector<std::string> inputs;
  llvm::StringSet<> names;
  /// The files yet to be run. The first `oldCount` were there at the start.
  std::deque<std::string> pending;
  size_t oldCount = 0;
  /// The file that `takeStored` last returned, until it is offered.
  std::string taken;
  bool takenIsOld = false;
  FeatureMap seen, seenInOld;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_FUZZ_CORPUS_H
