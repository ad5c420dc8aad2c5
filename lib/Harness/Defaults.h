//===- Defaults.h - All that regionfuzz comes with --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_HARNESS_DEFAULTS_H
#define REGIONFUZZ_LIB_HARNESS_DEFAULTS_H

#include "lib/Subjects/PassSubjects.h"

namespace regionfuzz {

/// Adds MLIR's dialects and passes, and our dialect, generator, subjects and
/// properties. Pipelines are drawn for `toolchain`.
void registerDefaults(Registry &registry, const Toolchain &toolchain);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_HARNESS_DEFAULTS_H
