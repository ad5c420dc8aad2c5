//===- Generators.h - The built-in source of cases --------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_GENERATORS_H
#define REGIONFUZZ_GENERATORS_GENERATORS_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Sets the generator of `registry`, and registers the dialects that it needs.
void registerGenerator(Registry &registry);

/// Loads the dialects of generated cases. Generating and mutating do so too;
/// doing it before a fork saves each worker the time.
void loadGeneratedDialects(mlir::MLIRContext &context);

/// Returns whether Recipe::shapes can name `name`.
bool isKnownShape(llvm::StringRef name);

} // namespace regionfuzz

#endif // REGIONFUZZ_GENERATORS_GENERATORS_H
