//===- Mutation.h - One change to a case ------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_MUTATION_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_MUTATION_H

#include "lib/Runner/Workbench.h"

namespace regionfuzz {

struct Mutation {
  Check base;
  /// A case to take parts from, if it has a subject or IR.
  Check donor;
  Recipe recipe;
  auto fields() { return std::tie(base, donor, recipe); }
};

/// Returns the changed IR, or "" if it does not verify, or the base has ops of
/// our own dialect and the profile has none.
std::string mutateCase(Workbench &bench, const Mutation &mutation);

/// Pins would tie every descendant to one input and one call.
void dropPins(mlir::ModuleOp module);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_MUTATION_H
