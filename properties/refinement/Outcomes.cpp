//===- Outcomes.cpp - Whether one run refines another ---------------------===//

#include "properties/refinement/Outcomes.h"
#include "mlir/IR/TypeUtilities.h"
#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

namespace {

/// From best to worst.
enum class Match { Refines, Unknown, Differs };

class Comparison {
public:
  Verdict run(const Outcome &expected, const Outcome &actual);

private:
  void compare(const Twine &what, const Datum &expected, const Datum &actual);
  void compareCalls(ArrayRef<ExternalCall> expected,
                    ArrayRef<ExternalCall> actual);
  void compareUnordered(ArrayRef<ExternalCall> expected,
                        ArrayRef<ExternalCall> actual);
  void differ(const Twine &detail);
  void giveUp(StringRef reason);

  Verdict verdict;
};

} // namespace

static APFloat toFloat(Scalar scalar, Type type) {
  return {cast<FloatType>(type).getFloatSemantics(),
          APInt(getScalarWidth(type), scalar.bits)};
}

/// A NaN has bounds that overlap with none.
static std::optional<Interval> getBounds(const Datum &datum, size_t position,
                                         Type type) {
  Scalar scalar = datum.elements[position];
  if (!scalar.isKnown())
    return datum.getBounds(position);
  APFloat number = toFloat(scalar, type);
  bool isInexact = false;
  number.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven,
                 &isInexact);
  double exact = number.convertToDouble();
  return Interval{exact, exact, exact};
}

static Match match(const Datum &expected, const Datum &actual, size_t position,
                   Type type) {
  Scalar old = expected.elements[position], now = actual.elements[position];
  if (old.isKnown() && now.isKnown())
    return old.bits == now.bits ||
                   (isa<FloatType>(type) && toFloat(old, type).isNaN() &&
                    toFloat(now, type).isNaN())
               ? Match::Refines
               : Match::Differs;
  if (!old.isKnown() && !expected.getBounds(position))
    return old.isFrozen() && now.isPoison() ? Match::Differs : Match::Refines;
  if (!now.isKnown() && !actual.getBounds(position))
    return now.isPoison() ? Match::Differs : Match::Unknown;
  // The result's own functions may be inaccurate too, so overlap is enough.
  Interval before = *getBounds(expected, position, type),
           after = *getBounds(actual, position, type);
  if (!(before.lower <= after.upper && after.lower <= before.upper))
    return Match::Differs;
  return old.isKnown() ? Match::Unknown : Match::Refines;
}

/// A shaped value can be poison or unspecified as a whole.
static bool isArbitrary(const Datum &datum) {
  return datum.shape.empty() && datum.elements.size() == 1 &&
         !datum.elements[0].isKnown() && !datum.elements[0].isFrozen() &&
         !datum.getBounds(0);
}

/// A lowering turns index into i64 and drops signedness, in globals too.
static bool holdSameNumbers(const Datum &expected, const Datum &actual) {
  auto isPlain = [](Type type) {
    auto memref = dyn_cast<MemRefType>(type);
    return !memref || memref.getLayout().isIdentity();
  };
  return expected.type == actual.type ||
         (expected.shape == actual.shape && isPlain(expected.type) &&
          isPlain(actual.type) &&
          llvm::equal(getScalarTypes(expected.type),
                      getScalarTypes(actual.type), [](Type old, Type now) {
                        return old == now ||
                               (old.isIntOrIndex() && now.isIntOrIndex() &&
                                getScalarWidth(old) == getScalarWidth(now));
                      }));
}

/// Sets `position` to that of the first Scalar that differs, if one does.
static Match match(const Datum &expected, const Datum &actual,
                   std::optional<size_t> &position) {
  if (!holdSameNumbers(expected, actual))
    return Match::Unknown;
  if (isArbitrary(expected))
    return Match::Refines;
  if (expected.shape != actual.shape ||
      expected.elements.size() != actual.elements.size())
    return isArbitrary(actual) && !actual.elements[0].isPoison()
               ? Match::Unknown
               : Match::Differs;
  SmallVector<Type, 2> types = getScalarTypes(expected.type);
  if (types.empty())
    return expected.elements.empty() ? Match::Refines : Match::Unknown;
  Match worst = Match::Refines;
  for (size_t index = 0; index < expected.elements.size(); ++index) {
    worst = std::max(
        worst, match(expected, actual, index, types[index % types.size()]));
    if (worst == Match::Differs) {
      position = index;
      break;
    }
  }
  return worst;
}

/// Returns the element of `datum` that has the Scalar at `position`.
static Datum getElement(const Datum &datum, size_t position) {
  size_t count = getScalarTypes(datum.type).size();
  Datum element{getElementTypeOrSelf(datum.type)};
  for (size_t index = position / count * count; count > 0; --count, ++index) {
    element.elements.push_back(datum.elements[index]);
    element.bounds.push_back(datum.getBounds(index));
  }
  return element;
}

static std::string show(const Datum &datum) {
  return (datum.shape.empty() && datum.getBounds(0) ? "about " : "") +
         toString(datum);
}

static Match match(const ExternalCall &expected, const ExternalCall &actual) {
  if (expected.callee != actual.callee)
    return Match::Differs;
  if (expected.arguments.size() != actual.arguments.size())
    return Match::Unknown;
  Match worst = Match::Refines;
  std::optional<size_t> position;
  for (auto [old, now] : llvm::zip(expected.arguments, actual.arguments))
    worst = std::max(worst, match(old, now, position));
  return worst;
}

/// Which output differs first is arbitrary, so all differences share one rule.
void Comparison::differ(const Twine &detail) {
  if (!verdict.isViolated())
    verdict =
        Verdict::violated("the result computes something else", detail.str());
}

void Comparison::giveUp(StringRef reason) {
  if (!verdict.isViolated())
    verdict = Verdict::inconclusive(reason.str());
}

void Comparison::compare(const Twine &what, const Datum &expected,
                         const Datum &actual) {
  std::optional<size_t> position;
  Match found = match(expected, actual, position);
  if (found == Match::Unknown)
    giveUp("a value became unspecified or changed its type");
  if (found != Match::Differs)
    return;
  if (expected.shape != actual.shape && !isArbitrary(actual))
    return differ(what + " has the sizes " +
                  llvm::formatv("[{0}], not [{1}]",
                                llvm::iterator_range(actual.shape),
                                llvm::iterator_range(expected.shape)));
  Operation *origin = actual.elements.empty()
                          ? nullptr
                          : actual.elements[position.value_or(0)].getOrigin();
  std::string cause =
      origin ? "; the poison comes from " + describe(origin) : "";
  if (expected.shape.empty() || !position)
    return differ(what + " is " + show(actual) + ", not " + show(expected) +
                  cause);
  differ("element " + Twine(*position / getScalarTypes(expected.type).size()) +
         " of " + what + " is " + show(getElement(actual, *position)) +
         ", not " + show(getElement(expected, *position)) + cause);
}

void Comparison::compareUnordered(ArrayRef<ExternalCall> expected,
                                  ArrayRef<ExternalCall> actual) {
  std::multimap<std::string, const ExternalCall *> left;
  for (const ExternalCall &call : actual)
    left.emplace(toString(call), &call);
  SmallVector<const ExternalCall *> unmatched;
  for (const ExternalCall &call : expected) {
    if (auto same = left.find(toString(call)); same != left.end())
      left.erase(same);
    else
      unmatched.push_back(&call);
  }
  // With values that are not known, many pairings are possible. Only a call
  // that pairs with none is surely missing.
  for (const ExternalCall *call : unmatched) {
    if (llvm::all_of(actual, [&](const ExternalCall &other) {
          return match(*call, other) == Match::Differs;
        }))
      return differ("the call " + toString(*call) + " is missing");
  }
  auto isExact = [](const ExternalCall &call) {
    return llvm::all_of(call.arguments, [](const Datum &datum) {
      return llvm::all_of(datum.elements,
                          [](Scalar element) { return element.isKnown(); });
    });
  };
  if (unmatched.empty())
    return;
  if (llvm::all_of(expected, isExact) && llvm::all_of(actual, isExact))
    return differ("the call " + toString(*unmatched[0]) +
                  " is made too seldom");
  giveUp("calls in a parallel loop have values that are not known");
}

void Comparison::compareCalls(ArrayRef<ExternalCall> expected,
                              ArrayRef<ExternalCall> actual) {
  for (size_t position = 0; !expected.empty() && !verdict.isViolated();) {
    unsigned loop = expected[0].parallelLoop;
    size_t count = !loop ? 1
                         : expected
                               .take_while([&](const ExternalCall &call) {
                                 return call.parallelLoop == loop;
                               })
                               .size();
    if (actual.size() < count)
      return differ("the call " + toString(expected[actual.size()]) +
                    " is missing");
    if (loop) {
      compareUnordered(expected.take_front(count), actual.take_front(count));
    } else if (Match found = match(expected[0], actual[0]);
               found == Match::Differs) {
      differ("call " + Twine(position) + " is " + toString(actual[0]) +
             ", not " + toString(expected[0]));
    } else if (found == Match::Unknown || actual[0].parallelLoop) {
      giveUp("a call became unordered, or its values unspecified");
    }
    expected = expected.drop_front(count);
    actual = actual.drop_front(count);
    position += count;
  }
  if (!actual.empty())
    differ("the call " + toString(actual[0]) + " is new");
}

Verdict Comparison::run(const Outcome &expected, const Outcome &actual) {
  if (actual.neverEnds)
    return Verdict::violated("the result does not end",
                             "a loop in " + describe(actual.stoppedAt) +
                                 " comes back to the same state for ever");
  if (actual.ending == Ending::Inconclusive)
    return Verdict::inconclusive("in the result: " + actual.reason);
  if (actual.ending == Ending::Undefined)
    return Verdict::violated("the result is undefined: " + actual.reason,
                             actual.reason + " in " +
                                 describe(actual.stoppedAt));
  if (expected.aborted != actual.aborted)
    differ(actual.aborted ? "an assertion now fails"
                          : "an assertion no longer fails");
  for (auto [index, pair] :
       llvm::enumerate(llvm::zip(expected.results, actual.results)))
    compare("result " + Twine(index), std::get<0>(pair), std::get<1>(pair));
  for (auto [old, now] : llvm::zip(expected.buffers, actual.buffers))
    compare("argument " + Twine(old.first), old.second, now.second);
  for (const auto &[name, old] : expected.globals) {
    const auto *now = llvm::find_if(actual.globals, [&](const auto &global) {
      return global.first == name;
    });
    if (now == actual.globals.end())
      giveUp("a public global is gone");
    else
      compare("@" + name.getValue(), old, now->second);
  }
  compareCalls(expected.calls, actual.calls);
  return verdict;
}

bool regionfuzz::showsKnownValue(const Outcome &outcome) {
  auto isKnown = [](const Datum &datum) {
    return llvm::any_of(llvm::seq(datum.elements.size()), [&](size_t index) {
      return datum.elements[index].isKnown() ||
             datum.elements[index].isFrozen() || datum.getBounds(index);
    });
  };
  return outcome.aborted || !outcome.calls.empty() ||
         llvm::any_of(outcome.results, isKnown) ||
         llvm::any_of(llvm::make_second_range(outcome.buffers), isKnown) ||
         llvm::any_of(llvm::make_second_range(outcome.globals), isKnown);
}

Verdict regionfuzz::compareOutcomes(const Outcome &expected,
                                    const Outcome &actual) {
  return Comparison().run(expected, actual);
}
