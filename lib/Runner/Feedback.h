//===- Feedback.h - What a check did, as features ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_FEEDBACK_H
#define REGIONFUZZ_LIB_RUNNER_FEEDBACK_H

#include "lib/Runner/FeatureMap.h"
#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

/// Adds the coverage counters of a shared library that is already loaded to
/// those of the program. Returns whether it has any.
bool watchCoverageOf(llvm::StringRef library);

void resetFeedback(FeatureMap &features);

/// Adds the edges of instrumented code that ran since the reset.
void addCoverage(FeatureMap &features);

/// Sets the extra counters that libFuzzer reads after an input.
void reportToLibFuzzer(const FeatureMap &features);

/// Adds which ops `subject` changed, how, and in what nesting.
void addChanges(FeatureMap &features, llvm::StringRef subject,
                const Trial &trial);

/// Returns a key for each kind of op that the subject has erased, moved or
/// edited by its own work.
std::vector<uint32_t> listKindsOfChange(const Trial &trial);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_FEEDBACK_H
