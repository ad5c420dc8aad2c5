//===- CheckQueue.h - Checks that a worker gets ahead -----------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_CHECKQUEUE_H
#define REGIONFUZZ_LIB_RUNNER_CHECKQUEUE_H

#include "lib/Runner/Worker.h"

namespace regionfuzz {

/// A result, and what a source of cases can learn from its check.
struct TracedResult {
  Result result;
  CheckTrace trace = {};
  /// With Check::wantsFeedback.
  std::vector<uint32_t> features = {};

  auto fields() { return std::tie(result, trace, features); }
};

/// Sends checks to a worker before their results are wanted, so that it never
/// waits for its parent. After a death, the rest goes to a new process.
class CheckQueue {
public:
  explicit CheckQueue(const Registry &registry) : worker(registry) {}

  /// With `sharesStart`, the subject may work on all of `checks` at once.
  void push(std::vector<Check> checks, bool sharesStart);
  /// Waits for the oldest check. After a crash, `earlier` gets the checks that
  /// the same process had run.
  TracedResult pop(std::vector<Check> &earlier);
  /// Drops all checks, and the process.
  void clear();

  Worker worker;

private:
  struct Entry {
    Check check;
    /// How many checks from this one on share a start.
    size_t sharers = 0;
    /// The job that anticipates those was sent ahead of this one.
    bool followsStart = false;
  };
  void postEntries();

  std::deque<Entry> entries;
  /// How many of them the process has, and has been told to anticipate.
  size_t posted = 0, anticipated = 0;
  std::vector<Check> history;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_CHECKQUEUE_H
