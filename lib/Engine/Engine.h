//===- Engine.h - What the engines share ------------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_ENGINE_H
#define REGIONFUZZ_LIB_ENGINE_ENGINE_H

#include "lib/Engine/Sources/Steering.h"
#include "lib/Engine/Summary.h"
#include "lib/Triage/Merger.h"

namespace regionfuzz {

/// A subject, and the pipeline that it is held to, if it does not draw its own.
struct Target {
  const Subject *subject;
  std::string pipeline = {};
  /// If these are empty, the subject's own serve.
  std::string profile = {}, name = {};
  /// The user asked for it by name, so a run in which it never fires is exit 3.
  bool isNamed = false;

  const std::string &getName() const {
    return name.empty() ? subject->getInfo().name : name;
  }
};

struct Settings {
  const Registry *registry = nullptr;
  Toolchain toolchain;
  std::vector<Target> targets;
  /// Whether the user chose them, and did not just leave the default.
  bool hasChosenTargets = false;
  /// Turns a pipeline that a file names into a target.
  std::function<llvm::Expected<Target>(llvm::StringRef)> makeTarget;
  /// If it is empty, each subject has its own.
  std::string profile;
  /// See Check::lowering.
  std::string lowering;
  uint64_t seed = 0;
  /// If it is not set, the engine chooses.
  std::optional<unsigned> ops;
  /// Of processor time for one check.
  std::optional<double> timeout;
  /// Whether verdicts have a say in later cases, and in the shares of time.
  bool steers = true;
  Merger::Options merging;
};

/// Returns case number `index` of a run.
Check makeCheck(const Settings &settings, const Target &target, uint64_t index,
                const Steering &steering = {});

/// Returns the target that runs `subject` with `pipeline`, or null.
const Target *findTarget(const Settings &settings, llvm::StringRef subject,
                         llvm::StringRef pipeline);

/// Returns how many cases `target` would like to see at once.
unsigned getBatchSize(const Settings &settings, const Target &target);

/// Runs checks, counts their verdicts and hands failures to triage.
class Engine {
public:
  explicit Engine(const Settings &settings);

  /// Returns the findings, if the check fails. One that does not is run
  /// `retries` more times, in search of a flaky failure.
  std::vector<const Finding *> run(const Target &target, Check check,
                                   unsigned retries = 0);

  /// Lets the subject of `checks` work on them all at once.
  void anticipate(std::vector<Check> checks);

  /// Runs checks that share a pipeline, until the time is over. `afterEach`
  /// gets the position of each.
  void runBatch(const Target &target, llvm::ArrayRef<Check> batch,
                llvm::function_ref<void(size_t)> afterEach);

  /// Has the summary show each target, even one that gets no check.
  void listTargets();

  bool isOver() const;

  /// Gives the reductions that were put off some more time, or ends them all if
  /// the time is over.
  void resumeTriage();

  /// Brings the summary up to date, and returns it with the findings met.
  Results getResults();

  const Settings &settings;
  Worker worker;
  Merger merger;
  Summary summary;
  Reach reach;
  /// Of the last call of `run`.
  Result lastResult;

private:
  Result runWithinLimits(Check &check, unsigned retries);
  void noteSightings(llvm::ArrayRef<const Finding *> found);
};

/// Stores `results` as the run `name` of a campaign's folder.
llvm::Error storeRun(llvm::StringRef folder, llvm::StringRef name,
                     const Results &results);

/// Returns a name that no other run has, on any machine.
std::string makeRunName();

/// The engine of `check`. Without `cases`, it goes on until the time is over.
void runSeeded(Engine &campaign, std::optional<uint64_t> cases,
               llvm::function_ref<void()> onProgress);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_ENGINE_H
