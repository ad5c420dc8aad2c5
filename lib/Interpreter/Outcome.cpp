//===- Outcome.cpp - Outcomes as text -------------------------------------===//

#include "lib/Interpreter/Float.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include <charconv>

using namespace mlir;

namespace regionfuzz::interp {

std::string toString(Scalar scalar, Type type) {
  if (!scalar.isKnown())
    return scalar.isPoison() ? "poison" : "unspecified";
  unsigned width = getScalarWidth(type);
  if (!isa<FloatType>(type))
    return std::to_string(toSigned(scalar.bits, width));
  double value = toDouble(scalar.bits, width);
  if (std::isnan(value))
    return "nan";
  char text[32];
  return {text, width == 32
                    ? std::to_chars(text, std::end(text), float(value)).ptr
                    : std::to_chars(text, std::end(text), value).ptr};
}

std::string toString(const Datum &datum) {
  Type type = getElementTypeOrSelf(datum.type);
  std::string text = llvm::join(
      llvm::map_range(datum.elements,
                      [&](Scalar element) { return toString(element, type); }),
      ", ");
  return datum.shape.empty() ? text : "[" + text + "]";
}

static std::string toString(ArrayRef<Datum> data) {
  return llvm::join(
      llvm::map_range(data, [](const Datum &datum) { return toString(datum); }),
      ", ");
}

std::string toString(const ExternalCall &call) {
  return llvm::formatv("@{0}({1})", call.callee.getValue(),
                       toString(call.arguments));
}

std::string toString(const Outcome &outcome) {
  if (!outcome.isDefined())
    return llvm::formatv("{0}: {1} in '{2}'",
                         outcome.ending == Ending::Undefined
                             ? "undefined behaviour"
                             : "inconclusive",
                         outcome.reason, outcome.stoppedAt->getName());
  if (outcome.aborted)
    return "fails an assertion";
  return outcome.results.empty() ? "returns"
                                 : "returns " + toString(outcome.results);
}

void printResults(const Outcome &outcome, raw_ostream &os) {
  for (const Datum &result : outcome.results)
    os << toString(result) << '\n';
}

} // namespace regionfuzz::interp
