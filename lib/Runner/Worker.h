//===- Worker.h - A process that can be lost --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_WORKER_H
#define REGIONFUZZ_LIB_RUNNER_WORKER_H

#include "lib/Runner/Archive.h"
#include "lib/Runner/Workbench.h"
#include "lib/System/Files.h"

namespace regionfuzz {

/// Does all work on IR in a forked process, and starts another when that dies.
/// The process that owns a Worker must have no other threads.
class Worker {
public:
  explicit Worker(const Registry &registry);
  Worker(const Worker &) = delete;
  ~Worker();

  /// Runs `job` over there. Returns nullopt if that killed the process, or the
  /// deadline has passed.
  template <typename Out, typename In>
  std::optional<Out> call(Out (*job)(Workbench &, const In &),
                          const In &input) {
    Thunk thunk = [](Erased erased, Workbench &bench, llvm::StringRef bytes) {
      return pack(
          reinterpret_cast<decltype(job)>(erased)(bench, unpack<In>(bytes)));
    };
    std::optional<std::string> reply =
        exchange(thunk, reinterpret_cast<Erased>(job), pack(input));
    return reply ? std::optional(unpack<Out>(*reply)) : std::nullopt;
  }

  /// Never fails: a death becomes a crash, a hang or an inconclusive check.
  Result run(const Check &check);

  /// Lets the subject of `checks`, which share a pipeline, work on them all at
  /// once.
  void anticipate(std::vector<Check> checks);

  /// Makes the next call run in a fresh process.
  void retire();

  /// The same, after a subject has left broken IR.
  void noteTaint();

  /// While it lives, broken IR does not cost a process each time. That suits
  /// work that a crash by chance cannot turn into a finding.
  class IgnoringTaint {
  public:
    IgnoringTaint(Worker &worker, bool ignores) : worker(worker) {
      worker.ignoresTaint = ignores;
    }
    IgnoringTaint(const IgnoringTaint &) = delete;
    ~IgnoringTaint() { worker.ignoresTaint = false; }

  private:
    Worker &worker;
  };

  /// Lets calls go on after the deadline, so that a failure can be recorded.
  bool ignoresDeadline = false;
  /// Runs in each new process, before its first job.
  std::function<void()> onStart;

  const Registry &getRegistry() const { return registry; }
  /// Zero if there is none just now.
  pid_t getProcess() const { return child; }
  /// As the last call left it.
  const SharedState &getShared() const { return *shared; }

private:
  using Erased = void (*)();
  using Thunk = std::string (*)(Erased, Workbench &, llvm::StringRef);
  struct Header;

  void start();
  [[noreturn]] void serve(pid_t parent);
  std::optional<std::string> exchange(Thunk thunk, Erased job,
                                      const std::string &input);
  bool receive(void *data, size_t size);
  bool mayGoOn(double idleSeconds);
  bool waitsForFrames();
  size_t getGrowth() const;

  const Registry &registry;
  SharedState *shared;
  /// This process never uses it, so each worker starts from a clean context.
  std::unique_ptr<Workbench> bench;
  pid_t child = 0;
  int socket = -1;
  /// The child's standard error.
  MemoryFile messages;
  size_t startBytes = 0;
  unsigned calls = 0, pollsOverMemory = 0;
  int exitStatus = 0;
  bool ignoresTaint = false, isTainted = false;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_WORKER_H
