//===- Fuzz.h - Campaigns on libFuzzer --------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_FUZZ_FUZZ_H
#define REGIONFUZZ_LIB_FUZZ_FUZZ_H

#include "lib/Engine/Sources/Seeds.h"
#include "lib/System/Deadline.h"

namespace regionfuzz {

struct FuzzOptions {
  unsigned jobs = 1;
  /// The user's cases to start from, if any.
  Seeds seeds;
  /// Without it, every case is generated afresh.
  bool usesFeedback = true;
  /// Whether the cases that feedback has kept are changed into new ones.
  bool mutatesCorpus = false;
  /// Whether to record the blocks of MLIR and of the plugins that run.
  bool usesBreakpoints = false;
};

/// Returns when to write or read a run again, given that doing so began at
/// `start` and has just ended. A broad campaign's run is a megabyte of JSON.
inline double scheduleNextUpdate(double start) {
  return start + std::clamp(100 * (getTime() - start), 1.0, 3.0);
}

/// Runs one job in this process, and keeps its state in the run `name`. Exits
/// with 0 when the time is over, and with 2 if it cannot write.
[[noreturn]] void runFuzzJob(const Settings &settings,
                             const FuzzOptions &options,
                             const std::string &name);

/// Runs the jobs in processes of their own, and returns the sum of their runs.
/// `onProgress` is given that every few seconds.
llvm::Expected<Summary>
runFuzzJobs(const Settings &settings, const FuzzOptions &options,
            llvm::function_ref<void(const Summary &)> onProgress);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_FUZZ_FUZZ_H
