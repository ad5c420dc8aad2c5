//===- SeedSweep.h - Each test as it is, before any mutant ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDSWEEP_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDSWEEP_H

#include "lib/Engine/Sources/Seeds.h"

namespace regionfuzz {

/// Hands out each seed under each of its targets. Every target has a batch
/// before any has a second.
class SeedSweep {
public:
  /// A target gets at most `limit` of its seeds.
  SeedSweep(const Settings &settings, const Seeds &seeds, uint64_t limit);

  /// Returns an empty batch at the end. The tag of a task is its seed.
  Batch next();
  void observe(const Task &task, const Result &result);
  bool awaitsResults() const { return unobserved != 0; }
  /// Puts the rest of a batch behind all others.
  void postpone(llvm::ArrayRef<Task> rest);

  /// Returns each target's share of the mutants.
  std::vector<double> weighTargets() const;

private:
  const Settings &settings;
  const Seeds &seeds;
  /// Targets, each with the seeds that it has yet to get.
  std::deque<std::pair<size_t, std::vector<size_t>>> queue;
  /// By target: the two builds differ on one of its seeds.
  std::vector<bool> hasChanged;
  uint64_t drawnCount = 0, unobserved = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDSWEEP_H
