//===- NearMisses.h - Variations of what a subject acts on ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_NEARMISSES_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_NEARMISSES_H

#include "lib/Runner/Check.h"
#include "lib/Runner/SharedState.h"
#include "regionfuzz/Core/Random.h"
#include "llvm/ADT/MapVector.h"

namespace regionfuzz {

/// A guard is there for IR that nearly matches its rewrite. So this keeps, for
/// one subject, generated cases with the ops that it has changed or tried a
/// pattern on, and varies them there. Each kind of site gets a like share,
/// however rare it is in new cases.
class NearMisses {
public:
  void learn(const Check &check, const CheckTrace &trace, Random &random);

  /// Gives `check` a varied recipe: as a rule that of an earlier case.
  void vary(Check &check, Random &random) const;

private:
  /// What a variation needs of an earlier check. A campaign keeps tens of
  /// thousands, so they are packed, and share the biases that they were drawn
  /// with.
  struct Origin {
    std::string packed;
    std::shared_ptr<const std::string> biases;
  };
  struct Example {
    std::shared_ptr<const Origin> origin;
    uint32_t context, op;
  };
  struct Kind {
    bool hasChanged = false;
    std::vector<Example> examples = {};
  };

  std::shared_ptr<const Origin> keep(const Check &check);

  llvm::MapVector<uint32_t, Kind> kinds;
  /// Of the origins that are kept.
  std::vector<std::weak_ptr<const std::string>> biasLists;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_NEARMISSES_H
