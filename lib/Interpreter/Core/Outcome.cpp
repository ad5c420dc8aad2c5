//===- Outcome.cpp - Outcomes as text -------------------------------------===//

#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/Float.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include <charconv>
#include <cmath>

using namespace mlir;

namespace regionfuzz::interp {

static std::string toString(double number, const Format &format) {
  if (std::isnan(number))
    return "nan";
  char text[32];
  return {text, format.width < 64
                    ? std::to_chars(text, std::end(text), float(number)).ptr
                    : std::to_chars(text, std::end(text), number).ptr};
}

/// Prints the value of `format` that starts at `position`, and moves past it.
static void print(const Datum &datum, size_t &position, const Format &format,
                  raw_ostream &os) {
  if (format.hasFixedMembers()) {
    bool isList = format.kind == Format::Array || format.kind == Format::Vector;
    os << (isList ? '[' : '(');
    llvm::interleaveComma(
        llvm::seq(countElements(format.shape)), os, [&](uint64_t member) {
          print(datum, position, format.getMember(member), os);
        });
    os << (isList ? ']' : ')');
    return;
  }
  ArrayRef<Scalar> scalars = ArrayRef(datum.elements).drop_front(position);
  std::optional<Interval> bounds = datum.getBounds(position);
  position += countScalars(format);
  if (bounds) {
    os << toString(bounds->nominal, format);
  } else if (!scalars[0].isKnown()) {
    os << (scalars[0].isPoison() ? "poison" : "unspecified");
  } else if (format.kind == Format::Pointer || !format.isScalar()) {
    os << int64_t(scalars[0].bits);
  } else if (format.kind != Format::Float) {
    os << takeValue(scalars, format).getInteger(format.width);
  } else if (Value number = takeValue(scalars, format);
             format.width <= 64 || !toAPFloat(number, format).isFinite()) {
    os << toString(toDouble(number, format), format);
  } else {
    SmallString<48> text;
    toAPFloat(number, format).toString(text);
    os << text;
  }
}

std::string toString(Scalar scalar, Type type) {
  return toString(Datum{type, {}, {scalar}});
}

std::string toString(const Datum &datum) {
  FormatTable formats(/*vscale=*/1);
  const Format *format = formats.get(getElementTypeOrSelf(datum.type));
  if (!format || datum.elements.size() <
                     countScalars(*format) * countElements(datum.shape))
    return !datum.elements.empty() && datum.elements[0].isPoison()
               ? "poison"
               : "unspecified";
  std::string text;
  llvm::raw_string_ostream os(text);
  size_t position = 0;
  llvm::interleaveComma(llvm::seq(countElements(datum.shape)), os,
                        [&](uint64_t) { print(datum, position, *format, os); });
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
