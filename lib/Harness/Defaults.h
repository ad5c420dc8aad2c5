//===- Defaults.h - All that regionfuzz comes with --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_HARNESS_DEFAULTS_H
#define REGIONFUZZ_LIB_HARNESS_DEFAULTS_H

#include "lib/Engine/Settings.h"
#include "lib/Subjects/PassSubjects.h"

namespace regionfuzz {

/// Adds MLIR's dialects and passes, and our dialect, generator, subjects and
/// properties. Pipelines are drawn for `toolchain`.
void registerDefaults(Registry &registry, const Toolchain &toolchain);

/// Returns the subjects that match `glob`. Those that are out of reach count
/// only where no other matches.
llvm::Expected<std::vector<const Subject *>>
matchSubjects(const Registry &registry, llvm::StringRef glob);

/// Whether the subject and the passes of `check` are all MLIR's own.
bool runsOnlyStockCode(const Check &check);

/// Whether `fault` shows in the same way in a registry that has nothing of the
/// user's, who can add patterns, folds and interfaces to MLIR's passes.
bool showsInStockMLIR(const Fault &fault);

/// Adds the findings in `folders` to `baseline` and, with `usesDefault`, those
/// of stock MLIR that were seen on the version of `toolchain`.
llvm::Error loadBaseline(Baseline &baseline,
                         llvm::ArrayRef<std::string> folders, bool usesDefault,
                         const Toolchain &toolchain);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_HARNESS_DEFAULTS_H
