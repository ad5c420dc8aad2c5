//===- SearchSource.h - Generated cases, and mutants of tests ---*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_SEARCHSOURCE_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_SEARCHSOURCE_H

#include "lib/Engine/Sources/Mutants.h"
#include "lib/Engine/Sources/NearMisses.h"
#include "lib/Engine/Sources/Scheduler.h"
#include "lib/Engine/Sources/SeedSweep.h"

namespace regionfuzz {

/// The source of `check`. It first checks the seeds as they are. Then it gives
/// each target its turns, and fills a turn with generated cases or with mutants
/// of the seeds.
class SearchSource : public CaseSource {
public:
  /// With `cases` for each target, or with seeds, the order of the checks does
  /// not depend on the clock, unless it `sharesTime` all the same; then it has
  /// no first round either. That round takes at most `seedLimit` for each
  /// target.
  SearchSource(Engine &engine, const Seeds &seeds,
               std::optional<uint64_t> cases, bool sharesTime = false,
               uint64_t seedLimit = -1);

  Batch next() override;
  void observe(const Task &task, const TaskResult &done) override;
  bool postpone(llvm::ArrayRef<Task> rest) override;
  size_t getLookahead() const override;
  double getShareDone() const override;

protected:
  /// Returns at most `count` tasks for `current`, which share a pipeline.
  virtual Batch draw(size_t count);
  Batch drawMutants(size_t count, const Check *base = nullptr);
  /// `varied` is the chance, in percent, that it varies an earlier case.
  Task generate(unsigned varied);
  /// Lets steering and the scheduler learn from a check.
  void learn(const Task &task, const TracedResult &traced,
             bool isNovel = false);

  /// A task is charged these seconds when it is drawn, and the rest later.
  static constexpr double advance = 0.001;

  Engine &engine;
  const Settings &settings;
  const Seeds &seeds;
  Mutants mutants;
  bool sharesTime;
  Scheduler scheduler;
  /// The target whose turn it is.
  size_t current = 0;
  /// When the cost of a check was last charged.
  double lastCharge;

private:
  std::vector<double> weighTargets(bool isCounted);
  /// Returns how many checks `current` gets now, and zero if it is done.
  uint64_t getTurnSize() const;

  struct Progress {
    uint64_t generated = 0, drawn = 0, observed = 0, turns = 0;
    Steering steering = {};
    NearMisses nearMisses = {};
  };
  std::optional<SeedSweep> sweep;
  std::vector<Progress> progress;
  std::optional<uint64_t> cases;
  uint64_t observedCount = 0;
  /// The targets that have had no result yet.
  size_t uncheckedCount;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_SEARCHSOURCE_H
