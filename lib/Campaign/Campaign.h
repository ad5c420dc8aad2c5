//===- Campaign.h - What the engines share ----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CAMPAIGN_CAMPAIGN_H
#define REGIONFUZZ_LIB_CAMPAIGN_CAMPAIGN_H

#include "lib/Campaign/Summary.h"
#include "lib/Triage/Merger.h"

namespace regionfuzz {

/// A subject, and the pipeline that it is held to, if it does not draw its own.
struct Target {
  const Subject *subject;
  std::string pipeline = {};
};

struct Settings {
  const Registry *registry = nullptr;
  std::vector<Target> targets;
  /// Whether the user chose them, and did not just leave the default.
  bool hasChosenTargets = false;
  /// Turns a pipeline that a file names into a target.
  std::function<llvm::Expected<Target>(llvm::StringRef)> makeTarget;
  /// If it is empty, each subject has its own.
  std::string profile;
  uint64_t seed = 0;
  /// If it is not set, the engine chooses.
  std::optional<unsigned> ops;
  /// Of the whole run, and of processor time for one check.
  std::optional<double> seconds, timeout;
  Merger::Options merging;
};

/// Returns case number `index` of a run.
Check makeCheck(const Settings &settings, const Target &target, uint64_t index);

/// Runs checks, counts their verdicts and hands failures to triage.
class Campaign {
public:
  explicit Campaign(const Settings &settings);

  /// Returns the finding, if the check fails. One that does not is run
  /// `retries` more times, in search of a flaky crash.
  const Finding *run(Check check, unsigned retries = 0);

  /// Lets the subject of `checks` work on them all at once.
  void anticipate(std::vector<Check> checks);

  bool isOver() const;

  /// Brings the summary up to date, and returns it with the findings met.
  Results getResults();

  const Settings &settings;
  Worker worker;
  Merger merger;
  Summary summary;
  /// Of the last call of `run`.
  Result lastResult;

private:
  double getLongLimit(const Check &check) const;
};

/// Stores `results` as the run `name` of a campaign's folder.
llvm::Error storeRun(llvm::StringRef folder, llvm::StringRef name,
                     const Results &results);

/// Returns a name that no other run has, on any machine.
std::string makeRunName();

/// Shares out time, so that a slow or crashing subject starves no other.
class Scheduler {
public:
  explicit Scheduler(llvm::ArrayRef<Target> targets);

  size_t pickNeediest() const;
  bool hasHadTooMuch(size_t target) const;
  void charge(size_t target, double seconds);
  /// Gives more of the time to come to a target that turned up something new.
  void reward(size_t target, double amount);

private:
  struct Share {
    double weight, used = 0, bonus = 0;
  };
  std::vector<Share> shares;
};

/// The engine of `check`. Without `cases`, it goes on until the time is over.
void runSeeded(Campaign &campaign, std::optional<uint64_t> cases,
               llvm::function_ref<void()> onProgress);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CAMPAIGN_CAMPAIGN_H
