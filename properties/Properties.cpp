//===- Properties.cpp - What every check asks -----------------------------===//

#include "properties/Properties.h"

void regionfuzz::registerProperties(Registry &registry) {
  for (auto get :
       {getReferencesProperty, getLinksProperty, getDominanceProperty,
        getIsolationProperty, getVerifierProperty, getRefinementProperty,
        getIsolatedMotionProperty, getHoistLegalityProperty,
        getHoistExactnessProperty, getHoistParityProperty, getMoveProperty,
        getInsertPointProperty, getSliceProperty, getExitQueriesProperty,
        getLoweringProperty, getRoundTripProperty, getPatternContractProperty})
    registry.addProperty(get());
}
