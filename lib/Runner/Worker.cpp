//===- Worker.cpp - A process that can be lost ----------------------------===//

#include "lib/Runner/Worker.h"
#include "lib/Runner/Death.h"
#include "llvm/Support/Errno.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace regionfuzz;

/// A context grows with each case, and a new process costs about ten checks.
static constexpr unsigned callsPerProcess = 2000;

struct Worker::Header {
  Thunk thunk;
  Erased job;
  size_t size;
};

static void require(bool succeeded, const char *what) {
  if (succeeded)
    return;
  llvm::errs() << "regionfuzz: error: cannot " << what << ": "
               << llvm::sys::StrError() << '\n';
  _exit(2);
}

Worker::Worker(const Registry &registry) {
  void *shared = mmap(nullptr, sizeof(Board), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  messages = memfd_create("messages", MFD_CLOEXEC);
  require(shared != MAP_FAILED && messages >= 0, "share memory with a worker");
  board = new (shared) Board;
  bench = std::make_unique<Workbench>(registry, *board);
  prepareForDeaths();
}

Worker::~Worker() {
  retire();
  close(messages);
  munmap(board, sizeof(Board));
}

void Worker::retire() {
  if (!child)
    return;
  kill(child, SIGKILL);
  llvm::sys::RetryAfterSignal(-1, waitpid, std::exchange(child, 0), &exitStatus,
                              0);
  close(socket);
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

/// In the parent, a wait ends each second. The child's own limit is on
/// processor time, which does not catch a subject that sleeps.
bool Worker::receive(void *data, size_t size) {
  unsigned idleSeconds = 0;
  for (int lastTicks = -1; size > 0;) {
    ssize_t received =
        llvm::sys::RetryAfterSignal(-1, recv, socket, data, size, 0);
    if (received > 0) {
      data = static_cast<char *>(data) + received;
      size -= received;
    } else if (received == 0 || errno != EAGAIN) {
      return false;
    } else if (std::exchange(lastTicks, int(board->ticks)) == board->ticks &&
               !board->waitsForProgram &&
               ++idleSeconds >
                   unsigned(board->tickLimit) / Board::ticksPerSecond) {
      board->death = Board::Death::OutOfTime;
      return false;
    }
  }
  return true;
}

void Worker::serve(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(0);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(messages, STDERR_FILENO);
  recordDeathOn(*board);
  for (Header header; receive(&header, sizeof(header));) {
    std::string input(header.size, 0);
    if (!receive(input.data(), input.size()))
      break;
    board->enter(Board::Phase::Harness, getHarnessLimit(input.size()));
    if (!sendAll(socket, pack(header.thunk(header.job, *bench, input))))
      break;
  }
  _exit(0);
}

void Worker::start() {
  int ends[2];
  require(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 &&
              ftruncate(messages, 0) == 0,
          "connect to a worker");
  lseek(messages, 0, SEEK_SET);
  board->death = Board::Death::Unknown;
  board->frameCount = calls = 0;
  board->pass.set("");
  board->pattern.set("");
  board->enter(Board::Phase::Harness, getHarnessLimit(0));
  llvm::outs().flush();
  pid_t parent = getpid();
  child = fork();
  require(child >= 0, "start a worker");
  socket = ends[child == 0];
  close(ends[child != 0]);
  if (child == 0)
    serve(parent);
  timeval second = {1, 0};
  setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &second, sizeof(second));
}

std::optional<std::string> Worker::exchange(Thunk thunk, Erased job,
                                            const std::string &input) {
  if (calls >= callsPerProcess)
    retire();
  if (!child)
    start();
  ++calls;
  board->waitsForProgram = false;
  size_t size = 0;
  if (sendAll(socket, pack(Header{thunk, job, input.size()}) + input) &&
      receive(&size, sizeof(size))) {
    std::string reply(size, 0);
    if (receive(reply.data(), size))
      return reply;
  }
  retire();
  // Our own code dies when an earlier subject has spoilt the heap unnoticed.
  if (calls > 1 && board->phase == Board::Phase::Harness)
    return exchange(thunk, job, input);
  return std::nullopt;
}

static Result runCheck(Workbench &bench, const Check &check) {
  return bench.run(check);
}

Result Worker::run(const Check &check) {
  std::optional<Result> result = call(runCheck, check);
  if (result && result->isTainted)
    retire();
  if (result)
    return std::move(*result);
  constexpr off_t tail = 4000;
  std::string lastWords(tail, 0);
  off_t from = std::max<off_t>(lseek(messages, 0, SEEK_END) - tail, 0);
  lastWords.resize(
      std::max<ssize_t>(pread(messages, lastWords.data(), tail, from), 0));
  return explainDeath(*board, exitStatus, lastWords);
}
