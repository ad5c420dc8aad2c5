//===- Outcomes.h - Whether one run refines another -------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_OUTCOMES_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_OUTCOMES_H

#include "regionfuzz/Core/Verdict.h"
#include "regionfuzz/Interpreter/Outcome.h"

namespace regionfuzz {

/// Judges `actual` against `expected`, a defined run on the same input. The
/// detail of a violation is the first difference.
Verdict compareOutcomes(const interp::Outcome &expected,
                        const interp::Outcome &actual);

/// Whether any other outcome could differ from `outcome`, which is defined.
bool showsKnownValue(const interp::Outcome &outcome);

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_OUTCOMES_H
