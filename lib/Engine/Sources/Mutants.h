//===- Mutants.h - Cases from a project's tests -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_MUTANTS_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_MUTANTS_H

#include "lib/Engine/Sources/CaseEditor.h"
#include "lib/Engine/Sources/Seeds.h"

namespace regionfuzz {

/// Makes the checks of the profile "corpus". It learns which edits leave valid
/// IR and which seeds make a target fire, from verdicts alone, so a run is a
/// function of its seed.
class Mutants {
public:
  Mutants(const Settings &settings, const Seeds &seeds, Worker &worker,
          Summary &summary);

  /// Returns at most `count` valid cases for a target, which share a pipeline:
  /// mutants, and seeds that have not been checked as they are. Some of the
  /// mutants descend from `base`, if that is given.
  std::vector<Check> draw(size_t target, size_t count,
                          const Check *base = nullptr);

  /// Learns from the next of the checks that `draw` last returned.
  void note(const Check &check, const Result &result);

  /// Learns from the check of `seed` as it is, which `draw` then leaves out.
  /// One on which two builds differ is mutated more often than the others.
  void noteSeed(size_t target, size_t seed, const Result &result);

  CaseEditor editor;

private:
  /// A seed under one target.
  struct Parent {
    size_t seed;
    bool isFavoured = false;
    Odds firing = {};
    /// Mutants on which the target fired, to be mutated further.
    std::vector<std::string> descendants = {};
  };

  struct Source {
    std::vector<Parent> parents;
    /// How many of them, from the first, have been checked as they are.
    size_t checkedCount = 0;
    uint64_t drawnCount = 0;
  };

  struct Mutant;
  Parent &pickParent(Source &source);
  std::optional<Mutant> mutate(Source &source, const Check *given);
  void countValidity(size_t edit, bool isValid);

  const Settings &settings;
  const Seeds &seeds;
  Worker &worker;
  Summary &summary;
  Random random;
  std::vector<Source> sources;
  /// The parents of the mutants that have not been noted yet.
  std::deque<Parent *> lastParents;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_MUTANTS_H
