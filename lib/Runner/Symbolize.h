//===- Symbolize.h - Names for return addresses -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_SYMBOLIZE_H
#define REGIONFUZZ_LIB_RUNNER_SYMBOLIZE_H

#include "lib/Core/Crash.h"

namespace regionfuzz {

/// A worker is a fork, so its addresses hold in the parent. A function has a
/// name if it is exported, or lies in a plugin.
Frame symbolizeFrame(void *returnAddress);

bool isInPlugin(void *returnAddress);

/// Returns "FILE:LINE", or just the file, for a call in a plugin that has kept
/// its symbols, and else "".
std::string findPlaceInPlugin(void *returnAddress);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_SYMBOLIZE_H
