//===- Signals.h - How a worker records its end -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_SIGNALS_H
#define REGIONFUZZ_LIB_RUNNER_SIGNALS_H

#include "lib/Runner/Check.h"
#include "lib/Runner/SharedState.h"

namespace regionfuzz {

/// Does once, before any fork, what would slow down each crash.
void prepareBacktraces();

/// Starts the watchdog of this process, and has it record how it ends. It kills
/// itself and all that it started when its parent ends.
void installWorkerHandlers(SharedState &shared);

/// For the parent. `exitStatus` is that of waitpid, and `messages` the worker's
/// standard error.
Result explainWorkerEnd(const SharedState &shared, int exitStatus,
                        llvm::StringRef messages);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_SIGNALS_H
