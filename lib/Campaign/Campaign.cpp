//===- Campaign.cpp - What the engines share ------------------------------===//

#include "lib/Campaign/Campaign.h"
#include "llvm/Support/RandomNumberGenerator.h"
#include <cmath>

using namespace llvm;
using namespace regionfuzz;

Check regionfuzz::makeCheck(const Settings &settings, const Target &target,
                            uint64_t index) {
  const SubjectInfo &info = target.subject->getInfo();
  Check check = {info.name, target.pipeline};
  // A batch shares its pipeline.
  Random options(Random::mix(~settings.seed, index / info.batchSize));
  if (check.pipeline.empty())
    check.pipeline = target.subject->choosePipeline(options);
  check.recipe = {Random::mix(settings.seed, index),
                  settings.ops.value_or(Recipe().ops),
                  settings.profile.empty() ? info.profile : settings.profile,
                  target.subject->chooseShapes(check.pipeline)};
  check.seed = check.recipe.seed >> 32;
  return check;
}

Campaign::Campaign(const Settings &settings)
    : settings(settings), worker(*settings.registry),
      merger(worker, settings.merging) {
  summary.started = getTime();
}

bool Campaign::isOver() const {
  return isInterrupted || !merger.storeError.empty() ||
         (settings.seconds && getTime() - summary.started >= *settings.seconds);
}

double Campaign::getLongLimit(const Check &check) const {
  double ops = check.ir.empty() ? check.recipe.ops : check.ir.size() / 100.0;
  return settings.timeout.value_or(Check().timeLimit + ops / 200);
}

void Campaign::anticipate(std::vector<Check> checks) {
  for (Check &check : checks)
    check.timeLimit = 1;
  auto job = +[](Workbench &bench, const std::vector<Check> &checks) {
    bench.anticipate(checks);
    return true;
  };
  worker.call(job, checks);
}

/// Returns a crash that `check` has only in some states of the heap.
static std::optional<Result> findFlakyCrash(Worker &worker, Check check,
                                            unsigned retries) {
  check.inputs = 0;
  check.timeLimit = getShortLimit(check);
  for (check.decoys = 1; check.decoys <= retries; ++check.decoys)
    if (Result result = worker.run(check); result.is(FaultKind::Crash))
      return result;
  return std::nullopt;
}

const Finding *Campaign::run(Check check, unsigned retries) {
  double longLimit = check.timeLimit = getLongLimit(check);
  check.timeLimit = getShortLimit(check);
  Result result = worker.run(check);
  check.timeLimit = longLimit;
  if (result.is(FaultKind::Hang) && merger.wantsToConfirm(check, result))
    result = worker.run(check);
  else if (result.is(FaultKind::Hang))
    result = {Verdict::Status::Inconclusive,
              "slow, in a pass that is known to hang"};
  else if (!result.isViolated())
    if (auto crash = findFlakyCrash(worker, check, retries))
      result = *crash;

  const Finding *finding =
      result.isViolated() ? merger.add(check, result) : nullptr;
  if (finding)
    ++summary.sightings.try_emplace(finding->id, 0, getTime())
          .first->second.hits;
  else if (result.isViolated())
    result = {Verdict::Status::Inconclusive,
              isInterrupted ? "a failure was not examined in time"
                            : "a failure did not repeat in fresh workers"};
  SubjectCounts &counts = summary.subjects[check.subject];
  ++summary.checks;
  ++counts.checks;
  counts.changed += result.changed;
  counts.executed += result.executed;
  if (result.isInconclusive()) {
    ++counts.inconclusive;
    ++counts.reasons[result.rule];
  }
  lastResult = std::move(result);
  return finding;
}

Results Campaign::getResults() {
  summary.seconds = getTime() - summary.started;
  Results results = {summary, merger.findings};
  std::erase_if(results.findings,
                [](const auto &entry) { return entry.second.hits == 0; });
  return results;
}

Error regionfuzz::storeRun(StringRef folder, StringRef name,
                           const Results &results) {
  return writeAtomically(
      folder + "/runs/" + name + ".json",
      formatv("{0}\n", json::Value(toJSON(results.summary, results.findings)))
          .str());
}

std::string regionfuzz::makeRunName() {
  uint64_t bits = 0;
  (void)getRandomBytes(&bits, sizeof(bits));
  return utohexstr(bits, /*LowerCase=*/true, 16);
}

Scheduler::Scheduler(ArrayRef<Target> targets) {
  for (const Target &target : targets)
    shares.push_back({double(std::max(target.subject->getInfo().weight, 1U))});
}

size_t Scheduler::pickNeediest() const {
  return min_element(shares, [](const Share &a,
                                const Share &b) { return a.used < b.used; }) -
         shares.begin();
}

bool Scheduler::hasHadTooMuch(size_t target) const {
  return shares[target].used > shares[pickNeediest()].used + 0.2;
}

void Scheduler::charge(size_t target, double seconds) {
  // A bonus wears off over some minutes of a target's own time.
  constexpr double patience = 120;
  Share &share = shares[target];
  share.used += seconds / (share.weight + share.bonus);
  share.bonus *= std::exp(-seconds / patience);
}

void Scheduler::reward(size_t target, double amount) {
  constexpr double maxBonus = 12;
  shares[target].bonus = std::min(shares[target].bonus + amount, maxBonus);
}

void regionfuzz::runSeeded(Campaign &campaign, std::optional<uint64_t> cases,
                           function_ref<void()> onProgress) {
  ArrayRef<Target> targets = campaign.settings.targets;
  for (const Target &target : targets)
    campaign.summary.subjects[target.subject->getInfo().name];
  std::vector<uint64_t> done(targets.size());
  Scheduler scheduler(targets);
  while (!campaign.isOver()) {
    // With a count to reach, the order must not depend on the clock.
    size_t next =
        cases ? min_element(done) - done.begin() : scheduler.pickNeediest();
    if (cases && done[next] >= *cases)
      break;
    double start = getTime();
    std::vector<Check> batch;
    while (batch.size() < targets[next].subject->getInfo().batchSize &&
           done[next] + batch.size() != cases)
      batch.push_back(makeCheck(campaign.settings, targets[next],
                                done[next] + batch.size()));
    std::optional<pid_t> shownTo;
    for (auto [index, check] : enumerate(batch)) {
      if (campaign.isOver())
        break;
      if (index + 1 < batch.size() && shownTo != campaign.worker.getProcess()) {
        campaign.anticipate({batch.begin() + index, batch.end()});
        shownTo = campaign.worker.getProcess();
      }
      campaign.run(check);
      campaign.summary.cases = std::max(campaign.summary.cases, ++done[next]);
    }
    scheduler.charge(next, getTime() - start);
    onProgress();
  }
}
