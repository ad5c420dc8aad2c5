//===- Process.cpp - Running another program within limits ----------------===//

#include "lib/System/Process.h"
#include "lib/System/Deadline.h"
#include "lib/System/Files.h"
#include "llvm/Support/Errno.h"
#include <csignal>
#include <fstream>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;
using Ending = ProgramRun::Ending;

/// Resident memory. A sanitizer reserves terabytes that it never touches.
static constexpr size_t maxBytes = size_t(2) << 30;
static constexpr size_t keptErrorBytes = 1 << 20;
static constexpr int pollMilliseconds = 100;

static pid_t ownSlot;
static volatile pid_t *runningGroup = &ownSlot;

void regionfuzz::publishProgramsIn(volatile pid_t &slot) {
  runningGroup = &slot;
}

size_t regionfuzz::getResidentBytes(pid_t process) {
  size_t reserved = 0, resident = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/statm") >> reserved >>
      resident;
  return resident * getpagesize();
}

void regionfuzz::enableWaitingForChildren() {
  struct sigaction action = {};
  if (sigaction(SIGCHLD, nullptr, &action) == 0 && action.sa_handler == SIG_IGN)
    signal(SIGCHLD, SIG_DFL);
}

bool regionfuzz::hasEnded(pid_t process) {
  siginfo_t info = {};
  return waitid(P_PID, process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

namespace {
struct Usage {
  double seconds = 0;
  size_t bytes = 0;
};
} // namespace

static Usage measureGroup(pid_t group) {
  Usage usage;
  for (const std::string &folder : listFolder("/proc")) {
    pid_t process = 0;
    if (StringRef(folder).rsplit('/').second.getAsInteger(10, process) ||
        getpgid(process) != group)
      continue;
    std::string line;
    std::getline(std::ifstream(folder + "/stat"), line);
    // After the name come eleven fields, and then the times in user and kernel
    // mode of the process and of the children that it has waited for.
    SmallVector<StringRef> fields;
    StringRef(line).rsplit(") ").second.split(fields, ' ');
    for (size_t index = 11; index < std::min<size_t>(15, fields.size());
         ++index)
      if (uint64_t ticks = 0; !fields[index].getAsInteger(10, ticks))
        usage.seconds += double(ticks) / sysconf(_SC_CLK_TCK);
    usage.bytes += getResidentBytes(process);
  }
  return usage;
}

/// Returns the process, which leads a new group, or else 0 and sets errno.
static pid_t spawn(ArrayRef<std::string> command, ArrayRef<int> streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (auto [number, descriptor] : enumerate(streams))
    posix_spawn_file_actions_adddup2(&actions, descriptor, number);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  std::vector<char *> words;
  for (const std::string &word : command)
    words.push_back(const_cast<char *>(word.c_str()));
  words.push_back(nullptr);
  pid_t process = 0;
  int error = posix_spawn(&process, words[0], &actions, &attributes,
                          words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  return error ? 0 : process;
}

/// Returns why `process` has to be killed, or nullopt once it has ended.
static std::optional<Ending> watch(pid_t process, double seconds,
                                   const MemoryFile &output,
                                   MemoryFile &errors) {
  pollfd end = {int(syscall(SYS_pidfd_open, process, 0)), POLLIN, 0};
  // A wrapper may wait for work that is done elsewhere, as in a container.
  double idleLimit = 2 + 2 * seconds, idle = 0, lastSeconds = 0;
  std::optional<Ending> verdict;
  while (!verdict) {
    bool timedOut = poll(&end, 1, pollMilliseconds) == 0;
    if (hasEnded(process))
      break;
    if (!timedOut)
      continue;
    errors.keepTail(keptErrorBytes);
    Usage usage = measureGroup(process);
    // A loop of `sleep` takes a little time now and then.
    if (usage.seconds - std::exchange(lastSeconds, usage.seconds) < 0.015)
      idle += pollMilliseconds / 1000.0;
    if (mustAbandonWork())
      verdict = Ending::Abandoned;
    else if (usage.bytes + output.size() > maxBytes)
      verdict = Ending::OutOfMemory;
    else if (usage.seconds > seconds || idle > idleLimit)
      verdict = Ending::OutOfTime;
  }
  close(end.fd);
  return verdict;
}

ProgramRun regionfuzz::runProgram(ArrayRef<std::string> command,
                                  StringRef input, double seconds) {
  if (mustAbandonWork())
    return {};
  MemoryFile given, output, errors;
  given.assign(input);
  pid_t process = spawn(command, {given.getDescriptor(), output.getDescriptor(),
                                  errors.getDescriptor()});
  if (!process)
    return {Ending::Exited, 127, "", sys::StrError()};
  *runningGroup = process;
  rlimit none = {0, 0};
  prlimit(process, RLIMIT_CORE, &none, nullptr);
  std::optional<Ending> killedFor = watch(process, seconds, output, errors);
  kill(-process, SIGKILL);
  *runningGroup = 0;

  int status = 0;
  rusage usage = {};
  sys::RetryAfterSignal(-1, wait4, process, &status, 0, &usage);
  auto toSeconds = [](timeval time) {
    return time.tv_sec + time.tv_usec / 1e6;
  };
  return {killedFor.value_or(WIFEXITED(status) ? Ending::Exited
                                               : Ending::Signalled),
          WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
          killedFor ? "" : output.readTail(maxBytes),
          errors.readTail(keptErrorBytes),
          toSeconds(usage.ru_utime) + toSeconds(usage.ru_stime)};
}
