//===- Main.h - A project's own regionfuzz program --------------*- C++ -*-===//

#ifndef REGIONFUZZ_HARNESS_MAIN_H
#define REGIONFUZZ_HARNESS_MAIN_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Runs the command line of `regionfuzz`, and returns its exit code. It knows
/// `dialects` and the passes that are registered by now, besides MLIR's.
/// `extend` can add what a plugin's `regionfuzzExtend` can. Link
/// RegionFuzz::Main.
///
/// The caller's code may be at work within any of MLIR's passes, so no failure
/// is put down to stock MLIR, and there is no default baseline.
int regionfuzzMain(int argc, char **argv, const mlir::DialectRegistry &dialects,
                   llvm::function_ref<void(Registry &)> extend = {});

} // namespace regionfuzz

#endif // REGIONFUZZ_HARNESS_MAIN_H
