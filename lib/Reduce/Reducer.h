//===- Reducer.h - A smaller case with the same fault -----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_REDUCE_REDUCER_H
#define REGIONFUZZ_LIB_REDUCE_REDUCER_H

#include "lib/Reduce/Fault.h"
#include <cmath>

namespace regionfuzz {

/// A place in the order in which edits are tried.
struct ShrinkCursor {
  unsigned kind = 0, index = 0;
  /// Whether this round through the kinds has kept an edit.
  bool progressed = false;
};

class Reducer {
public:
  /// What a candidate must meet, besides failing in the same way.
  using Condition = std::function<bool(const Fault &)>;

  /// At most `steps` candidates are checked.
  Reducer(Worker &worker, Fault fault, unsigned steps,
          Condition condition = {});

  /// Goes on for `seconds` by the clock at most, and returns whether it is
  /// done.
  bool runFor(double seconds);

  const Fault &getFault() const { return fault; }

private:
  /// Moves on to the next smaller case. Returns false if there is none.
  bool step();

  /// Drops the passes and options that the fault does not need.
  void simplifyPipeline();

  void meetPrecondition();
  /// Moves the cursor past them.
  std::vector<std::pair<Check, ShrinkCursor>> listCandidates(size_t count);
  bool adopt(Check candidate);

  Worker *worker;
  Fault fault;
  unsigned steps;
  Condition condition;
  ShrinkCursor cursor;
  llvm::DenseSet<uint64_t> tried;
  bool hasStarted = false;
  double pausesAt = INFINITY;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_REDUCE_REDUCER_H
