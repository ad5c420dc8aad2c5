//===- PassSubjects.h - Pass pipelines as subjects --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_SUBJECTS_PASSSUBJECTS_H
#define REGIONFUZZ_LIB_SUBJECTS_PASSSUBJECTS_H

#include "lib/Core/Pipeline.h"
#include "lib/Core/Toolchain.h"
#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Whether MLIR's own library holds each pass of `pipeline`, which is complete.
bool hasOnlyStockPasses(llvm::StringRef pipeline);

/// Returns pipelines that run the greedy driver with no patterns, in its usual
/// configurations.
std::vector<std::string> listBareDrivers();

/// Adds the catalogue, and as subjects the stock passes, the schedules, chains
/// of passes, the round trip and "pipeline".
void registerPassSubjects(Registry &registry, const Toolchain &toolchain);

/// Adds "plugin/NAME" for each pass that has been registered since.
void registerPluginSubjects(Registry &registry, const Toolchain &toolchain);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_SUBJECTS_PASSSUBJECTS_H
