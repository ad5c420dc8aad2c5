//===- RoundTrip.cpp - Printed IR parses back -----------------------------===//

#include "lib/Core/CaseText.h"
#include "properties/Properties.h"

using namespace mlir;
using namespace regionfuzz;

static Verdict checkRoundTrip(Trial &trial) {
  if (!trial.promises.roundTrips)
    return Verdict::holds();
  MLIRContext *context = trial.after.getContext();
  for (bool isGeneric : {false, true}) {
    std::string form = isGeneric ? "generic form" : "custom syntax";
    FirstError error(context);
    OwningOpRef<ModuleOp> parsed = parseUnverified(
        isGeneric ? toGenericText(trial.after) : toCustomText(trial.after),
        context);
    if (!parsed || !verifiesQuietly(*parsed))
      return Verdict::violated(
          form + " does not parse back: " + normalizeDiagnostic(error.message),
          "the printed " + form + " is refused: " + error.message);
  }
  // The two need not be the same: parsing simplifies affine maps, for one.
  return Verdict::holds();
}

Property regionfuzz::getRoundTripProperty() {
  return {"round-trip", "The printed IR parses back and verifies",
          FaultKind::RoundTrip, checkRoundTrip};
}
