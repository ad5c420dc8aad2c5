//===- Trigger.h - What a failure needs, by experiment ----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_TRIGGER_TRIGGER_H
#define REGIONFUZZ_LIB_TRIAGE_TRIGGER_TRIGGER_H

#include "lib/Reduce/Fault.h"

namespace regionfuzz {

/// One thing that a failure needs. The names are a fixed vocabulary: a change
/// to them, or to how they are found, needs a new Signature::currentVocabulary.
struct Fact {
  enum class Category {
    // The context: what a fault happens to in one case, and not in another.
    /// An op of this name, without regions or with them.
    Op,
    RegionOp,
    /// Loads, stores, external calls and branches, and how they relate.
    Structure,
    PassOption,

    // The conditions: what the faulty code has failed to think of.
    /// Any op of a class, such as "a view".
    OpClass,
    /// A property of the case, such as "one value in two places".
    Shape,
    /// A loop that does not run on the failing input.
    EmptyLoop,
    /// A class of constants or inputs, such as "a negative number".
    Number,
    Attribute,
  };

  bool isCondition() const { return category >= Category::OpClass; }
  /// Without its regions or its accesses a case passes, whatever its fault is.
  bool hasCure() const { return isCondition() || category == Category::Op; }
  bool namesOp() const {
    return category == Category::Op || category == Category::RegionOp;
  }
  auto operator<=>(const Fact &) const = default;
  auto fields() { return std::tie(category, name); }

  Category category = Category::Op;
  std::string name = {};
};

/// Sorted, and without repeats.
using Trigger = std::vector<Fact>;

/// Tries small edits on `fault`, which is reduced. Returns nullopt if the case
/// is too large for that, or the deadline came first.
std::optional<Trigger> findTrigger(Worker &worker, const Fault &fault);

/// Adds the pass options of `fault`. The reducer has dropped those that it does
/// not need.
void addOptions(const Registry &registry, const Fault &fault, Trigger &trigger);

/// Returns `check` with `fact` taken away wherever it occurs, or nullopt if
/// that cannot be done. It runs only on its pinned input, since another could
/// bring the fact back.
std::optional<Check> cure(Worker &worker, Check check, const Fact &fact);

/// Returns `check` without the flags and the forms of subscript that `trigger`
/// lacks, or nullopt if it has none.
std::optional<Check> dropOtherConditions(Worker &worker, Check check,
                                         const Trigger &trigger);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_TRIGGER_TRIGGER_H
