//===- Dispatcher.cpp - Tasks on their way through workers ----------------===//

#include "lib/Engine/Dispatcher.h"
#include "lib/Runner/Limits.h"

using namespace llvm;
using namespace regionfuzz;

Dispatcher::Dispatcher(const Settings &settings, Triage &triage)
    : settings(settings), triage(triage) {
  while (queues.size() < settings.jobs)
    queues.emplace_back(*settings.registry);
}

Check Dispatcher::completeCheck(const Task &task) const {
  Check check = task.check;
  check.timeLimit = settings.timeout.value_or(limits::forSubject(check));
  check.measuresWork = true;
  // The old build could not be asked the same.
  check.checksPatterns = !check.against;
  return check;
}

/// A campaign gives the whole limit only to the reduced case.
double Dispatcher::getTimeLimit(const Check &check) const {
  return triage.options.putsOffReductions ? limits::forSecondTry(check)
                                          : check.timeLimit;
}

bool Dispatcher::isKnownToHang(const Task &task) const {
  return hangingTargets.contains(task.target.getName());
}

void Dispatcher::submit(const Dispatched &batch) {
  std::vector<Check> checks;
  for (auto [index, task] : enumerate(batch.tasks)) {
    // Hangs would dominate the cost, so a target that has hung gets little time
    // at first. Others get all of it, or a hang that does not repeat is lost.
    Check &check = checks.emplace_back(completeCheck(task));
    check.timeLimit =
        isKnownToHang(task) ? limits::forFirstTry(check) : getTimeLimit(check);
    const Check *next = index + 1 == batch.tasks.size()
                            ? nullptr
                            : &batch.tasks[index + 1].check;
    if (!next || next->subject != check.subject ||
        next->pipeline != check.pipeline)
      batch.queue->push(std::exchange(checks, {}),
                        getBatchSize(settings, task.target) > 1);
  }
}

void Dispatcher::resubmit(CheckQueue &queue) {
  queue.clear();
  for (const Dispatched &batch : window)
    if (batch.queue == &queue)
      submit(batch);
}

void Dispatcher::add(Batch batch) {
  auto tasks = std::make_move_iterator(batch.begin());
  submit(window.emplace_back(std::deque(tasks, tasks + std::ssize(batch)),
                             &queues[batchCount++ % queues.size()]));
}

/// Repeats a check whose first result may come from its batch, its short time
/// limit or its worker's state.
void Dispatcher::secondTry(Done &done) {
  Result &result = done.traced.result;
  // A pass may refuse for what an earlier check left in the context, such as a
  // preloaded library. The old build starts afresh each time.
  bool wasRefused = result.isViolated() &&
                    result.property == acceptanceProperty &&
                    !done.check.toolchain.isProgram();
  bool wasHurried = result.is(FaultKind::Hang) && isKnownToHang(done.task);
  if (wasHurried && !triage.wantsToConfirm(done.check, result)) {
    result = Result::inconclusive("slow, where the pass is known to hang");
  } else if (wasHurried || wasRefused) {
    Check limited = done.check;
    limited.timeLimit = getTimeLimit(limited);
    result = runFresh(triage.worker, limited);
  }
}

Dispatcher::Done Dispatcher::take(CaseSource *source) {
  auto &[tasks, own] = window.front();
  CheckQueue &queue = *own;
  Check check = completeCheck(tasks.front());
  Done done = {std::move(tasks.front()), std::move(check), {}};
  tasks.pop_front();
  done.traced = queue.pop(done.history);
  done.check.retries = 0;
  secondTry(done);
  done.check.checksPatterns = done.traced.result.is(FaultKind::PatternContract);

  bool hasHung = done.traced.result.is(FaultKind::Hang);
  bool isPostponed = hasHung && source && !tasks.empty() &&
                     source->postpone(Batch(tasks.begin(), tasks.end()));
  if (tasks.empty() || isPostponed)
    window.pop_front();
  bool hasNewLimit = hasHung && !triage.options.examinesAll &&
                     hangingTargets.insert(done.task.target.getName()).second;
  for (CheckQueue &each : queues)
    if (hasNewLimit || (isPostponed && &each == &queue))
      resubmit(each);
  return done;
}

void Dispatcher::stop() {
  window.clear();
  for (CheckQueue &queue : queues)
    queue.clear();
  triage.worker.retire();
}
