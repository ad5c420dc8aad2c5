//===- Worker.cpp - A process that can be lost ----------------------------===//

#include "lib/Runner/Worker.h"
#include "lib/Runner/Limits.h"
#include "lib/Runner/Signals.h"
#include "lib/System/Deadline.h"
#include "lib/System/Process.h"
#include "llvm/Support/Errno.h"
#include <fcntl.h>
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

struct Worker::Header {
  Thunk thunk;
  Erased job;
  size_t size;
};

Worker::Worker(const Registry &registry) : registry(registry) {
  void *memory = mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(memory != MAP_FAILED, "share memory with a worker");
  shared = new (memory) SharedState;
  prepareBacktraces();
  enableWaitingForChildren();
}

Worker::~Worker() {
  retire();
  munmap(shared, sizeof(SharedState));
}

void Worker::retire() {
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

void Worker::noteTaint() {
  isTainted = true;
  if (!ignoresTaint)
    retire();
}

static bool sendAll(int socket, llvm::StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t sent = llvm::sys::RetryAfterSignal(-1, send, socket, bytes.data(),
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

/// Has the worker end as if its time were up, which records where it is. A loop
/// that allocates then looks the same whichever limit it meets first.
bool Worker::waitsForFrames() {
  constexpr unsigned mostPolls = 5;
  shared->watchdog.expire();
  return ++pollsOverMemory < mostPolls;
}

/// The child's own limit is on processor time, which does not catch a subject
/// that sleeps. Resident memory is watched, and not address space, of which
/// threads and sanitizers reserve much that they never use.
bool Worker::mayGoOn(double idleSeconds) {
  messages.keepTail(keptMessageBytes);
  // A process that the subject forked may hold the socket open.
  if (hasEnded(child))
    return false;
  if (mustAbandonWork() && !ignoresDeadline)
    shared->crash.cause = Cause::Abandoned;
  else if (getGrowth() > limits::workerBytes)
    return waitsForFrames();
  else if (idleSeconds > 1 + shared->watchdog.getLimit())
    shared->crash.cause = Cause::OutOfTime;
  else
    return true;
  return false;
}

/// Only the parent's socket has a time-out.
bool Worker::receive(void *data, size_t size) {
  for (double idleSeconds = 0, lastSpent = -1; size > 0;) {
    ssize_t received = recv(socket, data, size, 0);
    if (received > 0) {
      data = static_cast<char *>(data) + received;
      size -= received;
      continue;
    }
    if (received == 0 || (errno != EAGAIN && errno != EINTR))
      return false;
    double spent = shared->watchdog.getSpent();
    bool isIdle = std::exchange(lastSpent, spent) == spent && !shared->program;
    idleSeconds = isIdle ? idleSeconds + pollSeconds : 0;
    if (child && !mayGoOn(idleSeconds))
      return false;
  }
  return true;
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
  for (Header header; receive(&header, sizeof(header));) {
    std::string input(header.size, 0);
    if (!receive(input.data(), input.size()))
      break;
    shared->watchdog.enter(Watchdog::Phase::Harness,
                           limits::forHarness(input.size()));
    if (!sendAll(socket, pack(header.thunk(header.job, *bench, input))))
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
  calls = pollsOverMemory = 0;
  isTainted = false;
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

std::optional<std::string> Worker::exchange(Thunk thunk, Erased job,
                                            const std::string &input) {
  // What earlier checks have leaked must not count against a later one.
  if (child && (calls >= callsPerProcess || pollsOverMemory != 0 ||
                (isTainted && !ignoresTaint) ||
                (calls % 16 == 0 && getGrowth() > limits::workerBytes / 2)))
    retire();
  if (mustAbandonWork() && !ignoresDeadline) {
    shared->crash.cause = Cause::Abandoned;
    return std::nullopt;
  }
  if (messages.size() != 0)
    messages.assign("");
  if (!child)
    start();
  ++calls;
  shared->crash.frameCount = 0;
  size_t size = 0;
  if (sendAll(socket, pack(Header{thunk, job, input.size()}) + input) &&
      receive(&size, sizeof(size))) {
    std::string reply(size, 0);
    if (receive(reply.data(), size))
      return reply;
  }
  retire();
  if (pollsOverMemory != 0 && shared->crash.cause != Cause::Abandoned)
    shared->crash.cause = Cause::OutOfMemory;
  // Our own code can crash on a heap that an earlier subject has corrupted.
  if (calls > 1 && (shared->watchdog.getPhase() == Watchdog::Phase::Harness ||
                    shared->crash.cause == Cause::OutOfMemory))
    return exchange(thunk, job, input);
  return std::nullopt;
}

static Result runCheck(Workbench &bench, const Check &check) {
  return bench.run(check);
}

Result Worker::run(const Check &check) {
  std::optional<Result> result = call(runCheck, check);
  if (result && result->isTainted)
    result->usesErasedValue() ? retire() : noteTaint();
  // A program that was killed at the deadline has said nothing of the case.
  if (result && !result->isViolated() && mustAbandonWork()) {
    shared->crash.cause = Cause::Abandoned;
    result.reset();
  }
  return result ? std::move(*result)
                : explainWorkerEnd(*shared, exitStatus,
                                   messages.readTail(keptMessageBytes));
}

void Worker::anticipate(std::vector<Check> checks) {
  for (Check &check : checks)
    check.timeLimit = limits::batch;
  auto job = +[](Workbench &bench, const std::vector<Check> &checks) {
    bench.anticipate(checks);
    return true;
  };
  if (checks.size() > 1)
    call(job, checks);
}
