//===- Worker.cpp - A process that can be lost ----------------------------===//

#include "lib/Runner/Worker.h"
#include "lib/Runner/Limits.h"
#include "lib/Runner/Signals.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "lib/System/Process.h"
#include "llvm/Support/Errno.h"
#include <fcntl.h>
#include <numeric>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace regionfuzz;
using Cause = CrashRecord::Cause;

/// A context grows with each case, and a new process costs about ten checks.
static constexpr unsigned callsPerProcess = 2000;
/// How often a parent that waits looks at its worker.
static constexpr double pollSeconds = 0.02;
static constexpr size_t keptMessageBytes = 1 << 16;

/// Both sides would block for ever if the parent overfilled the socket.
static constexpr size_t socketBytes = 150'000, bytesPerMessage = 1024;

static SharedState *mapSharedState(SharedState *old = nullptr) {
  void *memory =
      mmap(old, sizeof(SharedState), PROT_READ | PROT_WRITE,
           MAP_SHARED | MAP_ANONYMOUS | (old ? MAP_FIXED : 0), -1, 0);
  require(memory != MAP_FAILED, "share memory with a worker");
  return new (memory) SharedState;
}

Worker::Worker(const Registry &registry)
    : registry(registry), shared(mapSharedState()) {
  prepareBacktraces();
  enableWaitingForChildren();
}

Worker::~Worker() {
  retire();
  munmap(shared, sizeof(SharedState));
}

void Worker::detach() {
  child = 0;
  unanswered.clear();
  mapSharedState(shared);
  dup2(MemoryFile().getDescriptor(), messages.getDescriptor());
}

void Worker::retire() {
  unanswered.clear();
  if (!child)
    return;
  // It may not lead its group yet.
  kill(child, SIGKILL);
  kill(-child, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(child, 0), &exitStatus,
                              0);
  if (pid_t program = shared->program)
    kill(-program, SIGKILL);
  shared->program = 0;
  close(socket);
}

bool Worker::send(llvm::StringRef message) {
  std::string framed = pack(message.size());
  framed += message;
  for (llvm::StringRef bytes = framed; !bytes.empty();) {
    ssize_t sent = llvm::sys::RetryAfterSignal(-1, ::send, socket, bytes.data(),
                                               bytes.size(), MSG_NOSIGNAL);
    if (sent < 0)
      return false;
    bytes = bytes.drop_front(sent);
  }
  return true;
}

size_t Worker::getGrowth() const {
  size_t resident = getResidentBytes(child);
  return resident - std::min(resident, startBytes);
}

/// The child's own limit is on processor time, which does not catch a subject
/// that sleeps.
bool Worker::mayGoOn(double idleSeconds) {
  messages.keepTail(keptMessageBytes);
  showProgress();
  // A process that the subject forked may hold the socket open.
  if (hasEnded(child))
    return false;
  if (mustAbandonWork() && !ignoresDeadline)
    shared->crash.cause = Cause::Abandoned;

  else if (idleSeconds > 1 + shared->watchdog.getLimit())
    shared->crash.cause = Cause::OutOfTime;
  else
    return true;
  return false;
}

/// Only the parent's socket has a time-out.
std::optional<std::string> Worker::receive() {
  constexpr size_t prefix = sizeof(size_t);
  for (double idleSeconds = 0, lastSpent = -1;;) {
    if (size_t size = inbox.size() < prefix ? 0 : unpack<size_t>(inbox);
        inbox.size() >= prefix + size) {
      std::string message = inbox.substr(prefix, size);
      inbox.erase(0, prefix + size);
      return message;
    }
    // Waking this process for each answer would slow down the one that sends
    // it.
    if (constexpr size_t deepQueue = 24; unanswered.size() >= deepQueue)
      usleep(1000);
    static char bytes[1 << 14];
    ssize_t received = recv(socket, bytes, sizeof(bytes), 0);
    if (received > 0) {
      inbox.append(bytes, received);
      continue;
    }
    if (received == 0 || (errno != EAGAIN && errno != EINTR))
      return std::nullopt;
    double spent = shared->watchdog.getSpent();
    bool isIdle = std::exchange(lastSpent, spent) == spent && !shared->program;
    idleSeconds = isIdle ? idleSeconds + pollSeconds : 0;
    if (child && !mayGoOn(idleSeconds))
      return std::nullopt;
  }
}

void Worker::serve(pid_t parent) {
  // A group of its own lets the parent kill all that a subject starts.
  setsid();
  installWorkerHandlers(*shared);
  if (getppid() != parent)
    _exit(0);
  publishProgramsIn(shared->program);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(messages.getDescriptor(), STDERR_FILENO);
  if (onStart)
    onStart();
  while (std::optional<std::string> job = receive()) {
    if (lseek(STDERR_FILENO, 0, SEEK_CUR) > 0)
      messages.assign("");
    shared->crash.frameCount = 0;
    shared->watchdog.enter(Watchdog::Phase::Harness,
                           limits::forHarness(job->size()));
    auto header = unpack<Header>(*job);
    if (!send(header.thunk(header.job, *bench,
                           llvm::StringRef(*job).drop_front(sizeof(header)))))
      break;
  }
  _exit(0);
}

void Worker::start() {
  if (!bench)
    bench = std::make_unique<Workbench>(registry, *shared);
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0,
          "connect to a worker");
  answers = 0;
  inbox.clear();
  messages.assign("");

  shared->crash = {};
  shared->watchdog.enter(Watchdog::Phase::Harness, limits::forHarness(0));
  llvm::outs().flush();
  pid_t parent = getpid();
  startBytes = getResidentBytes(parent);
  child = fork();
  require(child >= 0, "start a worker");
  socket = ends[child == 0];
  close(ends[child != 0]);
  if (child == 0)
    serve(parent);
  timeval wait = {0, suseconds_t(pollSeconds * 1e6)};
  setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof(wait));
}

/// What earlier checks have leaked must not count against a later one.
bool Worker::needsReplacing() const {
  return answers >= callsPerProcess || shared->crash.isOverMemory ||
         (answers % 16 == 0 && getGrowth() > limits::workerBytes / 2);
}

bool Worker::post(llvm::StringRef job) {
  size_t room = unanswered.empty() ? 0 : job.size() + bytesPerMessage;
  if (room != 0 &&
      (answers + unanswered.size() >= callsPerProcess ||
       std::reduce(unanswered.begin(), unanswered.end(), room) > socketBytes))
    return false;

  if (mustAbandonWork() && !ignoresDeadline)
    return false;
  if (!child)
    start();
  // A process that has died is noticed by `await`.
  send(job);
  unanswered.push_back(room);
  return true;
}

std::optional<std::string> Worker::await() {
  showProgress();
  if (unanswered.empty()) {
    shared->crash.cause = Cause::Abandoned;
    return std::nullopt;
  }
  std::optional<std::string> reply = receive();
  unanswered.pop_front();
  answers += reply.has_value();
  if (!reply || needsReplacing())
    retire();

  return reply;
}

/// Our own code can crash on a heap that an earlier subject has corrupted.
bool Worker::mayBlameEarlierJobs() const {
  return answers != 0 && shared->crash.cause != Cause::Abandoned &&
         (shared->watchdog.getPhase() == Watchdog::Phase::Harness ||
          shared->crash.cause == Cause::OutOfMemory);
}

std::optional<std::string> Worker::exchange(llvm::StringRef job) {
  REGIONFUZZ_ASSERT(unanswered.empty(), "a call has the worker to itself");
  post(job);
  std::optional<std::string> reply = await();
  return reply || !mayBlameEarlierJobs() ? reply : exchange(job);
}

Result Worker::conclude(std::optional<Result> answer) {
  if (answer && answer->isTainted)
    retire();
  // A program that was killed at the deadline has said nothing of the case.
  if (answer && !answer->isViolated() && mustAbandonWork()) {
    shared->crash.cause = Cause::Abandoned;
    answer.reset();
  }
  return answer ? std::move(*answer)
                : explainWorkerEnd(*shared, exitStatus,
                                   messages.readTail(keptMessageBytes));
}

static Result runCheck(Workbench &bench, const Check &check) {
  return bench.run(check);
}

Result Worker::run(const Check &check) {
  return conclude(call(runCheck, check));
}

bool regionfuzz::anticipateChecks(Workbench &bench,
                                  const std::vector<Check> &checks) {
  std::vector<Check> limited = checks;
  for (Check &check : limited)
    check.timeLimit = limits::batch;
  bench.anticipate(limited);
  return true;
}

void Worker::anticipate(const std::vector<Check> &checks) {
  if (checks.size() > 1)
    call(anticipateChecks, checks);
}
