//===- Properties.h - What every check asks ---------------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_PROPERTIES_H
#define REGIONFUZZ_PROPERTIES_PROPERTIES_H

#include "regionfuzz/Core/Registry.h"

namespace regionfuzz {

/// Every operand and successor still exists. It reads no memory that a
/// transform may have freed, so the others can rely on it.
Property getReferencesProperty();
Property getLinksProperty();
Property getDominanceProperty();
Property getIsolationProperty();
Property getVerifierProperty();
Property getRefinementProperty();
Property getIsolatedMotionProperty();
Property getHoistLegalityProperty();
Property getHoistExactnessProperty();
Property getHoistParityProperty();
Property getMoveProperty();
Property getInsertPointProperty();
Property getSliceProperty();
Property getExitQueriesProperty();
Property getLoweringProperty();
Property getRoundTripProperty();
Property getPatternContractProperty();

/// Adds them all.
void registerProperties(Registry &registry);

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_PROPERTIES_H
