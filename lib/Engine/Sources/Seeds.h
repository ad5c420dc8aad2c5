//===- Seeds.h - A project's tests, ready to be mutated ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDS_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDS_H

#include "generators/mutate/TextEdits.h"
#include "lib/Engine/Engine.h"

namespace regionfuzz {

/// The profile whose cases are all seeds and their mutants.
inline constexpr llvm::StringLiteral corpusProfile = "corpus";

/// One function of a test, with the symbols that it needs.
struct Seed {
  /// In generic form. It verifies.
  std::string ir;
  /// See Check.
  bool expectsAllDialects = false;
};

struct Seeds {
  /// Reads the files under `paths`. With `usesOwnTargets`, the pipelines that
  /// they name take the place of `settings.targets`. Fails if a path is missing
  /// or no file can be used.
  static llvm::Expected<Seeds> load(Settings &settings,
                                    llvm::ArrayRef<std::string> paths,
                                    bool usesOwnTargets);

  std::vector<std::string> paths;
  std::vector<Seed> all;
  /// For each of the settings' targets, the positions of its seeds.
  std::vector<std::vector<size_t>> byTarget;
  std::vector<gen::Enum> enums;
  /// The files, parts and RUN lines that cannot be used, with the reasons.
  std::vector<std::string> skipped;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_SEEDS_H
