//===- Identity.cpp - How well known faults are told apart ----------------===//

#include "lib/Triage/Nearest.h"
#include "lib/Triage/Store.h"

using namespace llvm;
using namespace regionfuzz;

namespace {
struct Share {
  void count(bool holds) {
    part += holds;
    ++whole;
  }
  /// Returns whether it lies between `least` and `most` percent.
  bool print(StringRef what, double least, double most) const {
    double percent = 100.0 * part / whole;
    bool isMet = least <= percent && percent <= most;
    outs() << formatv("{0,-66}{1,5} of {2,-5}{3,5:f1}%{4}\n", what, part, whole,
                      percent, isMet ? "" : "  out of bounds");
    return isMet;
  }

  unsigned part = 0, whole = 0;
};
} // namespace

/// Leaves each case of a baseline out in turn, and looks it up in the rest. A
/// twin is a case whose fault has others, and a single one whose fault has
/// none.
int main(int argc, char **argv) {
  ExitOnError exitOnError("bench-identity: ");
  if (argc != 2)
    exitOnError(createStringError("expected the folder of a baseline"));
  Findings findings = exitOnError(loadFindings(argv[1]));
  // These are indexed by whether the case miscompiles.
  Share recognised[2], mistaken[2];
  Share unselected, first, amongThree, located;
  for (const Finding &left : make_second_range(findings)) {
    std::vector<const Finding *> rest;
    bool isTwin = false, matchesOwn = false, matchesOther = false;
    for (const Finding &other : make_second_range(findings)) {
      if (&other == &left)
        continue;
      rest.push_back(&other);
      bool isSameFault = other.file == left.file;
      isTwin |= isSameFault;
      (isSameFault ? matchesOwn : matchesOther) |=
          left.signature.matches(other.signature);
    }
    bool miscompiles = left.kind == FaultKind::Miscompile;
    if (miscompiles)
      located.count(!left.source.empty() && !left.firstDifference.empty());
    bool isBroken =
        left.kind == FaultKind::Crash || left.kind == FaultKind::InvalidIR;
    if (miscompiles || isBroken)
      isTwin ? recognised[miscompiles].count(matchesOwn)
             : mistaken[miscompiles].count(matchesOther);
    if (!isTwin)
      continue;
    // A case with today's id was added because today's rules missed it, so only
    // the others measure those rules.
    if (isBroken && left.id != left.signature.getId())
      unselected.count(matchesOwn);
    std::vector<KnownFault> nearest = findNearest(left, rest);
    auto isOwn = [&](const KnownFault &fault) {
      return fault.file == left.file;
    };
    first.count(!nearest.empty() && isOwn(nearest.front()));
    amongThree.count(any_of(nearest, isOwn));
  }
  const bool areMet[] = {
      recognised[0].print("crashes and invalid IR: twins recognised", 0, 100),
      unselected.print("the same, without the cases added for being missed", 45,
                       100),
      mistaken[0].print("crashes and invalid IR: singles taken for another", 0,
                        4),
      recognised[1].print("miscompiles: twins recognised", 0, 100),
      mistaken[1].print("miscompiles: singles taken for another", 0, 2),
      first.print("twins whose fault is the nearest", 0, 100),
      amongThree.print("twins whose fault is among the three nearest", 90, 100),
      located.print("miscompiles with a source file and a first difference", 80,
                    100)};
  return is_contained(areMet, false);
}
