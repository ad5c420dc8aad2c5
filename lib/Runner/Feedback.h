//===- Feedback.h - What a check did, as features ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_FEEDBACK_H
#define REGIONFUZZ_LIB_RUNNER_FEEDBACK_H

#include "lib/Runner/SharedState.h"
#include "regionfuzz/Core/Trial.h"

namespace regionfuzz {

/// Adds the coverage counters of a shared library that is already loaded to
/// those of the program. Returns whether it has any.
bool watchCoverageOf(llvm::StringRef library);

void resetFeedback(FeatureMap &features);

/// Adds the edges of instrumented code that ran since the reset.
void addCoverage(FeatureMap &features);

/// Sets the extra counters that libFuzzer reads after an input.
void reportToLibFuzzer(llvm::ArrayRef<uint32_t> features);

/// Adds which ops `subject` changed, how, and in what nesting.
void addChanges(FeatureMap &features, llvm::StringRef subject,
                const Trial &trial);

/// By the location of an op, a hash of the pattern that has changed it, or zero
/// if patterns were only tried on it.
using PatternsByOp = llvm::SmallDenseMap<mlir::Location, uint32_t, 32>;

/// Returns the sites of a trial, up to three of each kind.
std::vector<CheckTrace::Site> listVisitedOps(const Trial &trial,
                                             const PatternsByOp &patterns);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_FEEDBACK_H
