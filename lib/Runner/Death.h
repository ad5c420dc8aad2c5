//===- Death.h - How a worker came to its end -------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_DEATH_H
#define REGIONFUZZ_LIB_RUNNER_DEATH_H

#include "lib/Runner/Board.h"
#include "lib/Runner/Check.h"

namespace regionfuzz {

/// Does once, before any fork, what would slow down each crash.
void prepareForDeaths();

/// Limits the time and memory of this process, and has it write to `board` how
/// it died.
void recordDeathOn(Board &board);

/// For the parent. `exitStatus` is that of waitpid.
Result explainDeath(const Board &board, int exitStatus,
                    llvm::StringRef lastWords);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_DEATH_H
