//===- Outcomes.cpp - Whether one run refines another ---------------------===//

#include "properties/Outcomes.h"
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

static Match match(Scalar expected, Scalar actual, Type type) {
  if (!expected.isKnown() || (actual.isKnown() && expected.bits == actual.bits))
    return Match::Refines;
  if (!actual.isKnown())
    return actual.isPoison() ? Match::Differs : Match::Unknown;
  bool bothNaN = isa<FloatType>(type) &&
                 toString(expected, type) == toString(actual, type);
  return bothNaN ? Match::Refines : Match::Differs;
}

static Match match(const Datum &expected, const Datum &actual) {
  // A shaped value can be poison or unspecified as a whole.
  if (expected.shape.empty() && !expected.elements[0].isKnown())
    return Match::Refines;
  if (expected.shape != actual.shape)
    return actual.shape.empty() && !actual.elements[0].isPoison()
               ? Match::Unknown
               : Match::Differs;
  Match worst = Match::Refines;
  Type type = getElementTypeOrSelf(expected.type);
  for (auto [old, now] : llvm::zip(expected.elements, actual.elements))
    worst = std::max(worst, match(old, now, type));
  return worst;
}

static Match match(const ExternalCall &expected, const ExternalCall &actual) {
  if (expected.callee != actual.callee)
    return Match::Differs;
  auto getTypes = [](const ExternalCall &call) {
    return llvm::map_range(call.arguments,
                           [](const Datum &datum) { return datum.type; });
  };
  if (!llvm::equal(getTypes(expected), getTypes(actual)))
    return Match::Unknown;
  Match worst = Match::Refines;
  for (auto [old, now] : llvm::zip(expected.arguments, actual.arguments))
    worst = std::max(worst, match(old, now));
  return worst;
}

/// How a difference shows is chance, so they all break one rule.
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
  Match found =
      expected.type == actual.type ? match(expected, actual) : Match::Unknown;
  if (found == Match::Unknown)
    giveUp("a value became unspecified or changed its type");
  if (found != Match::Differs)
    return;
  if (expected.shape.empty() || expected.shape != actual.shape)
    return differ(what + " is " + toString(actual) + ", not " +
                  toString(expected));
  Type type = getElementTypeOrSelf(expected.type);
  for (auto [index, old, now] :
       llvm::enumerate(expected.elements, actual.elements))
    if (match(old, now, type) == Match::Differs)
      return differ("element " + Twine(index) + " of " + what + " is " +
                    toString(now, type) + ", not " + toString(old, type));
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

Verdict regionfuzz::compareOutcomes(const Outcome &expected,
                                    const Outcome &actual) {
  return Comparison().run(expected, actual);
}
