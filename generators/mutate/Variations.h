//===- Variations.h - Editing a generated case ------------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_MUTATE_VARIATIONS_H
#define REGIONFUZZ_GENERATORS_MUTATE_VARIATIONS_H

#include "generators/core/Mix.h"

// Rows write the usual form of each op. A guard in a pass is there for the
// others, which these edits reach through interfaces and verifiers. The caller
// must verify the result.

namespace regionfuzz::gen {

/// Returns whether it has changed anything.
bool varyAnywhere(mlir::ModuleOp module, Variations variations, Random &random);

/// Makes a few edits to one op, to those that feed it, and to those within it.
void varyAt(mlir::ModuleOp module, Recipe::Variation variation);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_MUTATE_VARIATIONS_H
