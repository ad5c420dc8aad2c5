//===- Nearest.h - The known faults that a finding resembles ----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_NEAREST_H
#define REGIONFUZZ_LIB_TRIAGE_NEAREST_H

#include "lib/Triage/Finding.h"

namespace regionfuzz {

/// Returns up to three of the faults that `known` are listed as, the most alike
/// first. It is a hint for people, and excuses nothing.
std::vector<KnownFault> findNearest(const Finding &finding,
                                    llvm::ArrayRef<const Finding *> known);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_NEAREST_H
