//===- Worker.h - A process that can be lost --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_WORKER_H
#define REGIONFUZZ_LIB_RUNNER_WORKER_H

#include "lib/Runner/Archive.h"
#include "lib/Runner/Workbench.h"
#include "lib/System/Files.h"
#include <deque>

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
    std::optional<std::string> reply = exchange(encode(job, input));
    return reply ? std::optional(unpack<Out>(*reply)) : std::nullopt;
  }

  /// The parts of `call`, for a caller that sends several jobs ahead. Jobs that
  /// have no answer when the process ends are lost.
  template <typename Out, typename In>
  static std::string encode(Out (*job)(Workbench &, const In &),
                            const In &input) {
    Thunk thunk = [](Erased erased, Workbench &bench, llvm::StringRef bytes) {
      return pack(
          reinterpret_cast<decltype(job)>(erased)(bench, unpack<In>(bytes)));
    };
    return pack(Header{thunk, reinterpret_cast<Erased>(job)}) + pack(input);
  }
  /// Returns false if `job` has to wait for answers to earlier ones.
  bool post(llvm::StringRef job);
  std::optional<std::string> await();
  size_t countUnanswered() const { return unanswered.size(); }
  /// Whether the job that got no answer deserves a fresh process.
  bool mayBlameEarlierJobs() const;
  /// Turns the answer to a check, or the lack of one, into its result.
  Result conclude(std::optional<Result> answer);

  /// Never fails: a death becomes a crash, a hang or an inconclusive check.
  Result run(const Check &check);

  /// Lets the subject of `checks`, which share a pipeline, work on them all at
  /// once.
  void anticipate(const std::vector<Check> &checks);

  /// Makes the next call run in a fresh process.
  void retire();

  /// For a fork of the owner, which must leave the owner's process alone.
  void detach();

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
  struct Header {
    Thunk thunk;
    Erased job;
  };

  void start();
  [[noreturn]] void serve(pid_t parent);
  std::optional<std::string> exchange(llvm::StringRef job);
  bool needsReplacing() const;
  bool send(llvm::StringRef message);
  std::optional<std::string> receive();
  bool mayGoOn(double idleSeconds);

  size_t getGrowth() const;

  const Registry &registry;
  SharedState *shared;
  /// This process never uses it, so each worker starts from a clean context.
  std::unique_ptr<Workbench> bench;
  pid_t child = 0;
  int socket = -1;
  /// The child's standard error.
  MemoryFile messages;
  /// What has arrived of the next messages.
  std::string inbox;
  /// The room that each job without an answer may take in the socket.
  std::deque<size_t> unanswered;
  size_t startBytes = 0;
  unsigned answers = 0;
  int exitStatus = 0;
};

/// A job; see Worker::anticipate.
bool anticipateChecks(Workbench &bench, const std::vector<Check> &checks);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_WORKER_H
