//===- InputSearch.h - Inputs that turn decisions ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTSEARCH_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTSEARCH_H

#include "lib/Interpreter/Trace.h"
#include "properties/refinement/Inputs.h"
#include <deque>

namespace regionfuzz {

/// Blind draws miss what only one value shows. This looks at the two sides of
/// each decision in changed code, and moves the argument or the size that feeds
/// one side onto the other, and one past it. It also turns the branches that
/// keep changed code from running.
class InputSearch {
public:
  /// `entry` is in the original, and `changed` holds the locations of the ops
  /// that have changed.
  InputSearch(InputSource &source, mlir::Operation *entry,
              const llvm::DenseSet<mlir::Location> &changed, bool isMotion);

  /// The ops within the entry and within all that it calls, inner ones first.
  /// Looking at the whole module would be quadratic in the number of entries.
  llvm::ArrayRef<mlir::Operation *> getOps() const { return ops; }

  /// Ops have only moved. What matters then is how often the regions run that
  /// they have left, and the original shows that.
  const bool isMotion;

  /// Learns from a run in the original or in the result. `entry` is null if the
  /// function takes other arguments than `input` has.
  void observe(const interp::Input &input, bool isOriginal,
               mlir::Operation *entry, const interp::Trace &trace);

  /// Returns nullopt once there is nothing left to try.
  std::optional<interp::Input> next();

  /// The decisions in changed code that an input can turn, and those of them
  /// that have gone both ways.
  std::pair<unsigned, unsigned> countDecisions();

private:
  using Number = interp::Decision::Number;

  /// A part of an input that can be moved: a scalar, the elements of an
  /// argument, or one of its sizes.
  struct Source {
    unsigned argument;
    std::optional<unsigned> dim = std::nullopt;
  };

  struct Goal {
    interp::Decision decision;
    mlir::Operation *entry;
    /// The input on which the sides came closest.
    size_t input;
    bool isChanged;
    std::optional<llvm::SmallVector<Source, 4>> sources = std::nullopt;
    unsigned tries = 0, misses = 0;
    /// In how many runs it was made, and whether its sides ever differed from
    /// those of the first.
    unsigned runs = 0;
    bool varies = false;
  };

  /// The last input that `next` has returned.
  struct Probe {
    interp::Trace::Site site;
    Source source;
    size_t input;
    /// What `lhs - rhs` was and should be, and how far the source was moved.
    Number difference, wanted, step;
    bool isSecond;
    std::optional<Number> seen = std::nullopt;
  };

  bool isChanged(mlir::Operation *op, bool isOriginal);
  void findGuards();
  /// Returns none for a decision that no input can turn.
  llvm::ArrayRef<Source> getSources(mlir::Operation *op, Goal &goal);
  std::optional<interp::Input> aim(interp::Trace::Site site, Goal &goal);
  std::optional<interp::Input> correct(const Probe &first);
  std::optional<interp::Input> move(Probe probe, Number near);

  InputSource &source;
  std::vector<mlir::Operation *> ops;
  /// For the entry and each symbol that it leads to, its users among `ops`.
  llvm::MapVector<mlir::Operation *, llvm::SmallVector<mlir::Operation *, 1>>
      users;
  const llvm::DenseSet<mlir::Location> &changed;
  /// The locations of `ops`.
  llvm::DenseSet<mlir::Location> identities;
  /// The ops around changed ones.
  llvm::SmallPtrSet<mlir::Operation *, 16> holders;
  std::deque<interp::Input> inputs;
  llvm::MapVector<interp::Trace::Site, Goal> goals;
  llvm::SmallPtrSet<mlir::Block *, 32> reached;
  /// The ops that decide whether changed code runs, where it has not yet.
  llvm::SmallPtrSet<mlir::Operation *, 16> guards;
  bool knowsGuards = false;
  std::optional<Probe> last;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_INPUTSEARCH_H
