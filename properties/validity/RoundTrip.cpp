//===- RoundTrip.cpp - Printed IR parses back to the same IR --------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Execution.h"
#include "properties/Properties.h"
#include "properties/validity/Equivalence.h"

using namespace mlir;
using namespace regionfuzz;

/// A printer may leave out an optional attribute that has its default, and an
/// op does not tell its defaults. But only one value is the default, so a
/// printer that gives the same text for another has dropped the attribute.
/// Returns nullopt if no other value can be tried.
static std::optional<bool> isDropped(ModuleOp module, Operation *op,
                                     StringAttr name) {
  auto number = op->getAttrOfType<IntegerAttr>(name);
  if (!number)
    return std::nullopt;
  std::string text = toCustomText(module);
  std::optional<bool> dropped;
  for (const APInt &other : {number.getValue() - 1, number.getValue().shl(1)}) {
    op->setAttr(name, IntegerAttr::get(number.getType(), other));
    if (other != number.getValue() && verifiesQuietly(module)) {
      dropped = toCustomText(module) == text;
      break;
    }
  }
  op->setAttr(name, number);
  return dropped;
}

static Verdict checkForm(ModuleOp module, bool isGeneric,
                         bool compares = true) {
  std::string form = isGeneric ? "generic form" : "custom syntax";
  FirstError error(module.getContext());
  OwningOpRef<ModuleOp> parsed =
      parseUnverified(isGeneric ? toGenericText(module) : toCustomText(module),
                      module.getContext());
  if (!parsed || !verifiesQuietly(*parsed))
    return Verdict::violated(
        form + " does not parse back: " + normalizeDiagnostic(error.message),
        "the printed " + form + " is refused: " + error.message);

  Verdict verdict = Verdict::holds();
  if (!compares)
    return verdict;
  for (const Difference &difference : findDifferences(module, *parsed)) {
    std::string rule =
        (form + " of '" + difference.op->getName().getStringRef() +
         "' does not keep " + difference.part)
            .str();
    std::string detail = "the printed " + rule;
    if (!difference.detail.empty())
      detail += ": " + difference.detail;
    // The generic form spells out all that an op holds.
    std::optional<bool> isFault =
        difference.optionalAttribute && !isGeneric
            ? isDropped(module, difference.op, difference.optionalAttribute)
            : true;
    if (!isFault)
      verdict = Verdict::inconclusive(
          "an attribute that is not printed may have its default", detail);
    else if (*isFault)
      return Verdict::violated(rule, detail);
  }
  return verdict;
}

/// Only an MLIR with assertions verifies a type or an attribute as it is built,
/// but the parser does. A result that the interpreter could not run may hold
/// such a one.
static Verdict checkResultParses(Trial &trial) {
  Verdict verdict =
      checkForm(trial.after, /*isGeneric=*/true, /*compares=*/false);
  return verdict.isViolated() && !checkForm(trial.before, /*isGeneric=*/true,
                                            /*compares=*/false)
                                      .isViolated()
             ? verdict
             : Verdict::holds();
}

static Verdict checkRoundTrip(Trial &trial) {
  if (!trial.promises.roundTrips)
    return trial.changed && trial.execution && trial.execution->isUndecided
               ? checkResultParses(trial)
               : Verdict::holds();
  // A verifier may leave a cache in an attribute, as it has in the parsed IR.
  (void)verifiesQuietly(trial.after);
  Verdict custom = checkForm(trial.after, /*isGeneric=*/false);
  if (custom.isViolated())
    return custom;
  Verdict generic = checkForm(trial.after, /*isGeneric=*/true);
  return generic.isViolated() ? generic : custom;
}

Property regionfuzz::getRoundTripProperty() {
  return {"round-trip", "The printed IR parses back to the same IR",
          FaultKind::RoundTrip, checkRoundTrip};
}
