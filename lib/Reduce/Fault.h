//===- Fault.h - A check that fails, and how --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REDUCE_FAULT_H
#define REGIONFUZZ_LIB_REDUCE_FAULT_H

#include "lib/Runner/Worker.h"

namespace regionfuzz {

/// The code within a pass that brings a failure about.
struct Blame {
  enum class Kind {
    /// The pass's own code, as far as can be seen.
    None,
    /// The case is too large to judge after each rewrite.
    NotYetKnown,
    Pattern,
    /// That of the op `name`.
    Fold,
    /// A driver's work that is neither a pattern nor a fold.
    RegionSimplification,
    /// The pass handed its driver invalid IR, so the patterns are innocent.
    InvalidInput,
    /// The op `name` claims to be safe to speculate, and is not.
    Speculation,
  };

  std::string str() const;
  bool operator==(const Blame &other) const {
    return kind == other.kind && name == other.name && step == other.step;
  }
  auto fields() { return std::tie(kind, name, step, isGuess); }

  Kind kind = Kind::None;
  std::string name = {};
  /// The step of the case's script within which it happens.
  std::string step = {};
  /// Several rewrites ran while the IR was invalid, so they were judged as one.
  bool isGuess = false;
};

struct Fault {
  /// Runs `variant`, and returns its failure if that has the kind, rule, site
  /// and blame of this one. `seen` gets the last result in any event.
  std::optional<Fault> findIn(Worker &worker, Check variant,
                              Result *seen = nullptr) const;

  /// Whether it pays to give a program many variants in one batch. A crash or a
  /// hang would end the batch.
  bool suitsBatches() const {
    return (check.toolchain.isProgram() || check.against) &&
           result.kind > FaultKind::Hang;
  }

  /// Its IR is text, and its time limit the long one.
  Check check;
  Result result;
  Blame blame = {};
  /// In fresh workers.
  enum class Repeats { Always, Sometimes, Never } repeats = Repeats::Always;

  auto fields() { return std::tie(check, result, blame, repeats); }
};

/// Whether two toolchains go wrong on one case in the same way. A program shows
/// less than this process does, so it compares only what both can show.
bool failAlike(const Result &a, const Result &b);

/// Runs `check` in a new worker, with a heap that depends on `attempt`.
Result runFresh(Worker &worker, Check check, unsigned attempt = 0);

bool runsPipeline(const Registry &registry, const Check &check);

/// Returns the passes of `check` with commas between, or else its subject.
std::string getPassNames(const Registry &registry, const Check &check);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REDUCE_FAULT_H
