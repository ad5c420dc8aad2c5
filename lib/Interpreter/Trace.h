//===- Trace.h - The comparisons that a run has made ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_TRACE_H
#define REGIONFUZZ_LIB_INTERPRETER_TRACE_H

#include "mlir/IR/Operation.h"
#include "llvm/ADT/MapVector.h"
#include <cmath>

namespace regionfuzz::interp {

/// One test that an op makes of two numbers: a comparison, a minimum or a
/// maximum, a branch, a case of a switch, or the bound of a loop or an access.
struct Decision {
  enum Relation : uint8_t { Less = 1, Equal = 2, Greater = 4, Any = 7 };
  /// It holds every integer of 64 bits, signed or not, and every double.
  using Number = long double;

  bool wentBothWays() const { return outcomes == 3; }
  /// No further run can add to it.
  bool isSettled() const { return wentBothWays() && relations == Any; }
  /// A branch compares its condition with a half.
  bool isCondition() const { return rhs == 0.5 && getDistance() == 0.5; }
  Number getDistance() const { return std::abs(lhs - rhs); }
  /// Returns whether `other` came closer to equality.
  bool merge(const Decision &other) {
    relations |= other.relations;
    outcomes |= other.outcomes;
    bool isCloser = other.getDistance() < getDistance() ||
                    (std::isnan(getDistance()) && other.relations != 0);
    if (isCloser)
      std::tie(lhs, rhs) = std::tie(other.lhs, other.rhs);
    return isCloser;
  }

  /// Of all times that it was made, where the two sides were closest.
  Number lhs, rhs;
  /// The relations that the sides had, and a bit each for false and true.
  uint8_t relations, outcomes;
  /// How often in a row it has had those sides again.
  unsigned repeats = 0;
};

struct Trace {
  static constexpr unsigned maxRepeats = 16;
  /// An op, and which of its decisions.
  using Site = std::pair<mlir::Operation *, unsigned>;

  /// Returns false for a decision that is settled, or seems to be constant.
  /// `hint` is the op's own, and remembers where its decisions are in the list.
  bool mayLearn(Site site, unsigned hint) {
    unsigned place = hint + site.second;
    if (place >= decisions.size() || decisions.begin()[place].first != site)
      return true;
    Decision &known = decisions.begin()[place].second;
    return !known.isSettled() && ++known.repeats < maxRepeats;
  }

  void add(Site site, unsigned &hint, Decision::Number lhs,
           Decision::Number rhs, bool outcome) {
    Decision decision = {lhs, rhs,
                         uint8_t((lhs < rhs) * Decision::Less |
                                 (lhs == rhs) * Decision::Equal |
                                 (lhs > rhs) * Decision::Greater),
                         uint8_t(1 << outcome)};
    auto [entry, isNew] = decisions.try_emplace(site, decision);
    if (!isNew && (entry->second.lhs != lhs || entry->second.rhs != rhs)) {
      entry->second.merge(decision);
      entry->second.repeats = 0;
    }
    hint = entry - decisions.begin() - site.second;
  }

  void add(mlir::Block *block, unsigned &hint) {
    if (hint >= blocks.size() || blocks[hint] != block) {
      hint = blocks.size();
      blocks.push_back(block);
    }
  }

  /// In the order in which they were first made.
  llvm::SmallMapVector<Site, Decision, 32> decisions;
  llvm::SmallVector<mlir::Block *, 16> blocks;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_TRACE_H
