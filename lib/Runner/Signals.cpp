//===- Signals.cpp - How a worker records its end -------------------------===//

#include "lib/Runner/Signals.h"
#include "lib/Core/Crash.h"
#include "lib/Runner/Limits.h"
#include "lib/Runner/Symbolize.h"
#include <execinfo.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;
using Cause = CrashRecord::Cause;
using Phase = Watchdog::Phase;

static constexpr int hangSamples = 3;

static SharedState *own;
/// The frames of the code that forked the worker, which say nothing of a fault.
static int inheritedFrames;
static size_t inheritedBytes;

[[noreturn]] static void end(Cause cause, int code = 1) {
  own->crash.cause = cause;
  _exit(code);
}

static int takeBacktrace(decltype(CrashRecord::frames) &frames) {
  int count = backtrace(frames.data(), frames.size());
  return count == int(frames.size()) ? count
                                     : std::max(count - inheritedFrames, 0);
}

static void onFatalSignal(int number) {
  own->crash.cause = Cause::Signal;
  own->crash.frameCount = takeBacktrace(own->crash.frames);
  // Ending by the signal itself could dump a core.
  _exit(128 + number);
}

static size_t getPeakBytes() {
  rusage usage = {};
  getrusage(RUSAGE_SELF, &usage);
  return size_t(usage.ru_maxrss) * 1024;
}

/// Resident memory is watched, and not address space, of which threads and
/// sanitizers reserve much that they never use. A loop that allocates looks the
/// same whichever limit it meets first.
static void onTick(int) {
  if (getPeakBytes() > inheritedBytes + limits::workerBytes) {
    own->crash.isOverMemory = true;
    own->watchdog.expire();
  }
  int overdue = own->watchdog.tick();
  if (overdue <= 0)
    return;
  CrashRecord &crash = own->crash;
  decltype(crash.frames) sample;
  int count = takeBacktrace(sample), shared = crash.frameCount == 0 ? count : 0;
  while (shared < std::min(count, crash.frameCount) &&
         sample[count - 1 - shared] ==
             crash.frames[crash.frameCount - 1 - shared])
    ++shared;
  // The unwinder cannot start from every instruction.
  if (shared != 0) {
    std::copy_n(sample.begin() + count - shared, shared, crash.frames.begin());
    crash.frameCount = shared;
  }
  if (overdue >= hangSamples)
    end(crash.isOverMemory ? Cause::OutOfMemory : Cause::OutOfTime);
}

static void onParentGone(int) {
  if (pid_t program = own->program)
    kill(-program, SIGKILL);
  kill(0, SIGKILL);
}

void regionfuzz::prepareBacktraces() {
  void *frame;
  backtrace(&frame, 1);
}

void regionfuzz::installWorkerHandlers(SharedState &shared) {
  own = &shared;
  inheritedBytes = getPeakBytes();
  inheritedFrames = 0;
  inheritedFrames = takeBacktrace(shared.crash.frames) - 1;
  static char spareStack[1 << 16];
  stack_t stack = {spareStack, 0, sizeof(spareStack)};
  sigaltstack(&stack, nullptr);
  auto handle = [](int number, void (*handler)(int)) {
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(number, &action, nullptr);
  };
  // These replace the handlers of libFuzzer too, which would save its input.
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
    handle(number, onFatalSignal);
  // It runs first, and so keeps the parent's handlers from changing the code.
  on_exit(
      [](int code, void *) {
        own->crash.frameCount = takeBacktrace(own->crash.frames);
        end(Cause::Unknown, code);
      },
      nullptr);
  // The parent decides when to stop.
  handle(SIGINT, SIG_IGN);
  handle(SIGTERM, SIG_IGN);
  handle(SIGHUP, onParentGone);
  prctl(PR_SET_PDEATHSIG, SIGHUP);
  handle(SIGPROF, onTick);
  timeval tick = {0, 1'000'000 / Watchdog::ticksPerSecond};
  itimerval timer = {tick, tick};
  setitimer(ITIMER_PROF, &timer, nullptr);

  std::set_new_handler([] { end(Cause::OutOfMemory); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { end(Cause::OutOfMemory); });
}

Result regionfuzz::explainWorkerEnd(const SharedState &shared, int exitStatus,
                                    StringRef messages) {
  const CrashRecord &record = shared.crash;
  Result result = {Verdict::Status::Violated};
  if (record.cause == Cause::Abandoned) {
    result = Result::inconclusive("the time was up");
    result.stage = Result::Stage::Abandoned;
    return result;
  }
  auto frames = map_to_vector(
      ArrayRef(record.frames).take_front(record.frameCount), symbolizeFrame);
  bool ranOut =
      record.cause == Cause::OutOfTime || record.cause == Cause::OutOfMemory;
  if (ranOut) {
    result.detail = record.cause == Cause::OutOfTime ? "ran out of time"
                                                     : "ran out of memory";
    // A driver that does not converge is somewhere else each time.
    if (!record.isInGreedyDriver)
      result.site = findEntry(frames);
  } else {
    Crash crash = describeCrash(
        WIFSIGNALED(exitStatus) ? describeSignal(WTERMSIG(exitStatus))
        : record.cause == Cause::Signal
            ? describeSignal(WEXITSTATUS(exitStatus) - 128)
            : describeExit(WEXITSTATUS(exitStatus)),
        frames, messages);
    result.rule = crash.symptom;
    result.site = crash.site;
    result.entry = crash.entry;
    result.detail = crash.detail;
    result.pattern = record.pattern.get();
    // The handler of the signal is among them.
    constexpr int hashedFrames = 8;
    result.stack = hash_combine_range(
        ArrayRef(record.frames)
            .take_front(std::min(record.frameCount, hashedFrames)));
  }

  // SIGKILL comes from the kernel's OOM killer, and is no fault of the subject.
  bool wasKilled =
      !ranOut && WIFSIGNALED(exitStatus) && WTERMSIG(exitStatus) == SIGKILL;
  if (shared.watchdog.getPhase() == Phase::Harness || wasKilled) {
    result =
        Result::inconclusive(ranOut ? "the harness " + result.detail
                                    : "the worker died outside the subject",
                             result.detail);
    result.stage = Result::Stage::HarnessDied;
    return result;
  }
  if (shared.watchdog.getPhase() == Phase::Lowering) {
    result = Result::inconclusive(
        ranOut ? "the lowering hangs" : "the lowering crashes", result.detail);
    result.stage = Result::Stage::HarnessDied;
    return result;
  }
  // The case with a shim is valid input too, but has had only a short limit.
  if (shared.watchdog.getPhase() == Phase::Variant && ranOut)
    return Result::inconclusive("the subject is slow on the case with a shim",
                                result.detail);
  if (shared.watchdog.getPhase() == Phase::Variant)
    result.detail += "\nIt happened when a shim called the entry.";
  if (shared.watchdog.getPhase() == Phase::ResultWalk)
    return {.status = Verdict::Status::Violated,
            .rule = freedMemoryRule.str(),
            .detail = "a walk of the result " +
                      std::string(ranOut ? "does not end" : "crashes"),
            .kind = FaultKind::Crash,
            .property = "references",
            .stage = Result::Stage::Judged,
            .changed = true,
            .isTainted = true};
  result.kind = ranOut ? FaultKind::Hang : FaultKind::Crash;
  result.property = ranOut ? "terminates" : "survives";
  result.changed = true;
  result.pass = record.pass.get();
  return result;
}
