//===- Blame.h - The pass, pattern or fold at fault -------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_BLAME_H
#define REGIONFUZZ_LIB_TRIAGE_BLAME_H

#include "lib/Triage/Reducer.h"

namespace regionfuzz {

/// The blame of a driver's work that is neither a pattern nor a fold.
inline constexpr llvm::StringLiteral regionSimplificationBlame =
    "region simplification";
/// The blame of a crash in a pattern that was not given valid IR.
inline constexpr llvm::StringLiteral leftInvalidBlame =
    "a pattern that the pass gave invalid IR";

/// Cuts a pipeline down to the first pass that breaks a property, and makes the
/// case what that pass was given.
void isolatePass(Worker &worker, Fault &fault);

/// Returns the pattern or fold that first brings about `result`, or "".
std::string findBlame(Worker &worker, const Check &check, const Result &result);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_BLAME_H
