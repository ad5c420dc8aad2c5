//===- KeyOps.h - The ops that tell faults of a pass apart ------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_KEYOPS_H
#define REGIONFUZZ_LIB_TRIAGE_KEYOPS_H

#include "lib/Triage/Reducer.h"

namespace regionfuzz {

/// The one key of a fault that lies in an op that wrongly claims to be pure.
inline constexpr llvm::StringLiteral speculationPrefix = "speculation of ";
inline constexpr llvm::StringLiteral unreachableBlockKey =
    "an unreachable block";

/// Returns the kinds of op that a reduced case is about, sorted. It leaves out
/// those that merely carry values to an output, which vary from case to case.
std::vector<std::string> findKeyOps(Worker &worker, const Fault &fault);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_KEYOPS_H
