//===- CheckQueue.cpp - Checks that a worker gets ahead -------------------===//

#include "lib/Runner/CheckQueue.h"

using namespace regionfuzz;

static Result runWithRetries(Workbench &bench, const Check &check) {
  Result result = bench.run(check);
  if (check.retries == 0)
    return result;
  Check again = check;
  again.inputs = 1;
  again.measuresWork = again.triesAllInputs = false;
  while (result.stage == Result::Stage::Judged && !result.isViolated() &&
         ++again.copies <= check.retries) {
    if (again.copies == check.retries)
      again.freedMemory = FreedMemory::Overwritten;
    if (Result other = bench.run(again); other.isViolated())
      return other;
  }
  return result;
}

static TracedResult runQueued(Workbench &bench, const Check &check) {
  // The parent will send the check again, to a process with a sound heap.
  static bool isHeapSuspect = false;
  if (isHeapSuspect)
    return {};
  TracedResult traced = {runWithRetries(bench, check), bench.shared.trace};
  isHeapSuspect = traced.result.isTainted;
  if (check.wantsFeedback)
    bench.shared.features.forEach(
        [&](uint32_t feature) { traced.features.push_back(feature); });
  return traced;
}

void CheckQueue::push(std::vector<Check> checks, bool sharesStart) {
  for (size_t left = checks.size(); Check &check : checks)
    entries.push_back({std::move(check), sharesStart ? left-- : 0});
  postEntries();
}

void CheckQueue::postEntries() {
  for (; posted < entries.size(); ++posted) {
    Entry &entry = entries[posted];
    if (posted >= anticipated && entry.sharers > 1) {
      // It is too large to wait in the socket.
      if (worker.countUnanswered() != 0)
        return;
      std::vector<Check> checks;
      for (size_t index = 0; index < entry.sharers; ++index)
        checks.push_back(entries[posted + index].check);
      entry.followsStart =
          worker.post(Worker::encode(anticipateChecks, checks));
      anticipated = posted + entry.sharers;
    }
    if (!worker.post(Worker::encode(runQueued, entry.check)))
      return;
  }
}

TracedResult CheckQueue::pop(std::vector<Check> &earlier) {
  postEntries();
  auto forgetProcess = [&] {
    posted = anticipated = 0;
    history.clear();
    for (Entry &entry : entries)
      entry.followsStart = false;
  };
  Entry &entry = entries.front();
  if (std::exchange(entry.followsStart, false) &&
      (!worker.await() || worker.getProcess() == 0)) {
    // Each check then has a start of its own.
    size_t sharers = entry.sharers;
    forgetProcess();
    anticipated = sharers;
  }
  postEntries();
  std::optional<std::string> answer = worker.await();
  if (!answer && worker.mayBlameEarlierJobs()) {
    forgetProcess();
    return pop(earlier);
  }

  TracedResult traced = answer ? unpack<TracedResult>(*answer)
                               : TracedResult{{}, worker.getShared().trace};
  traced.result = worker.conclude(
      answer ? std::optional(std::move(traced.result)) : std::nullopt);
  if (traced.result.is(FaultKind::Crash))
    earlier = history;
  // A subject that writes to freed memory can make our own code crash later.
  if (!answer && traced.result.stage == Result::Stage::HarnessDied &&
      worker.getShared().crash.cause == CrashRecord::Cause::Signal &&
      !entry.check.toolchain.isProgram()) {
    Check again = entry.check;
    again.freedMemory = FreedMemory::Overwritten;
    if (Result other = worker.run(again); other.isViolated())
      traced.result = std::move(other);
    worker.retire();
  }
  if (!entry.check.toolchain.isProgram())
    history.push_back(std::move(entry.check));
  entries.pop_front();
  posted -= posted != 0;
  anticipated -= anticipated != 0;
  if (worker.getProcess() == 0)
    forgetProcess();
  postEntries();
  return traced;
}

void CheckQueue::clear() {
  worker.retire();
  entries.clear();
  history.clear();
  posted = anticipated = 0;
}
