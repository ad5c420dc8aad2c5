//===- FuzzSource.h - The cases of a campaign -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_FUZZ_FUZZSOURCE_H
#define REGIONFUZZ_LIB_FUZZ_FUZZSOURCE_H

#include "lib/Coverage/Breakpoints.h"
#include "lib/Engine/Sources/SearchSource.h"
#include "lib/Fuzz/Corpus.h"
#include "lib/Fuzz/Fuzz.h"

namespace regionfuzz {

/// The source of `fuzz`. To the cases of a search it adds the stored corpus and
/// mutants of the cases that libFuzzer picks, and it learns from coverage.
class FuzzSource : public SearchSource {
public:
  FuzzSource(Engine &engine, const FuzzOptions &options);

  void observe(const Task &task, const TaskResult &done) override;

  /// The time since the last check was not its target's.
  void skipCharge() { lastCharge = getTime(); }

  Corpus corpus;
  /// The files of the corpus that libFuzzer has picked, or "".
  std::string baseFile, donorFile;
  /// Set by a check that has shown a new feature.
  std::string novelFile;
  std::vector<uint32_t> novelFeatures;
  /// Whether the last check failed.
  bool hasFailed = false;
  /// Why the corpus cannot be written, if it cannot.
  std::string storeError;

private:
  Batch draw(size_t count) override;
  Task makeTask();
  Check pickSeed();
  size_t findTarget(const Check &check) const;
  /// Adds the blocks that the subject of the last check was the first to run.
  /// Returns whether there is one.
  bool noteBlocks(const Target &target, std::vector<uint32_t> &features);
  bool isGuidedByBlocks(const Target &target) const;

  const FuzzOptions &options;
  Random random;
  /// What the next batch mutates, if anything.
  std::optional<Check> base, donor;
  /// The passes and patterns that have had a finding.
  llvm::StringSet<> blamed;
  std::unique_ptr<Breakpoints> breakpoints;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_FUZZ_FUZZSOURCE_H
