//===- Reducer.h - A smaller case with the same fault -----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRIAGE_REDUCER_H
#define REGIONFUZZ_LIB_TRIAGE_REDUCER_H

#include "lib/Runner/Worker.h"
#include <cmath>

namespace regionfuzz {

/// A check that fails, with its IR as text, and how it fails.
struct Fault {
  Check check;
  Result result;
  /// The pattern or fold that does it, if that is known.
  std::string blame = {};
};

struct Budget {
  /// Of candidates that are checked.
  unsigned steps = 3000;
  /// In seconds since 1970. Only `reduce` has one, since it does not repeat.
  double deadline = INFINITY;
};

/// A place in the order in which edits are tried.
struct ShrinkCursor {
  unsigned kind = 0, index = 0;
  /// Whether this round through the kinds has kept an edit.
  bool progressed = false;
};

/// Seconds since 1970.
double getTime();

/// Set from a signal handler to cut every reduction and campaign short.
extern volatile std::sig_atomic_t isInterrupted;

class Reducer {
public:
  /// Each candidate gets `attempts` runs to show the fault.
  Reducer(Worker &worker, Fault fault, Budget budget, unsigned attempts = 1)
      : worker(&worker), fault(std::move(fault)), budget(budget),
        attempts(attempts) {}

  /// Moves on to the next smaller case. Returns false if there is none.
  bool step();

  /// Drops the passes and options that the fault does not need.
  void simplifyPipeline();

  const Fault &getFault() const { return fault; }

private:
  bool adopt(Check candidate);

  Worker *worker;
  Fault fault;
  Budget budget;
  unsigned attempts;
  ShrinkCursor cursor;
  llvm::DenseSet<uint64_t> tried;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_TRIAGE_REDUCER_H
