//===- SearchSource.cpp - Generated cases, and mutants of tests -----------===//

#include "lib/Engine/Sources/SearchSource.h"
#include "lib/System/Deadline.h"

using namespace llvm;
using namespace regionfuzz;

SearchSource::SearchSource(Engine &engine, const Seeds &seeds,
                           std::optional<uint64_t> cases, bool sharesTime,
                           uint64_t seedLimit)
    : engine(engine), settings(engine.settings), seeds(seeds),
      mutants(settings, seeds, engine.worker, engine.summary),
      sharesTime(sharesTime || (!cases && seeds.all.empty())),
      scheduler(weighTargets(cases.has_value())), lastCharge(getTime()),
      progress(settings.targets.size()), cases(cases),
      uncheckedCount(settings.targets.size()) {
  for (const Target &target : settings.targets)
    engine.expect(target);
  // Every target gets a check before a gate reduces anything.
  engine.triage.defersReductions = !sharesTime && !cases && seeds.all.empty() &&
                                   settings.triage.examining.against;
  if (sharesTime || seeds.all.empty())
    return;
  sweep.emplace(settings, seeds, seedLimit);
  engine.triage.defersReductions = true;
}

bool SearchSource::postpone(ArrayRef<Task> rest) {
  if (sweep)
    sweep->postpone(rest);
  return sweep.has_value();
}

std::vector<double> SearchSource::weighTargets(bool isCounted) {
  std::vector<double> weights;
  for (const Target &target : settings.targets)
    weights.push_back(
        isCounted ? 1 : std::max(target.subject->getInfo().weight, 1U));
  return weights;
}

Task SearchSource::generate(unsigned varied) {
  const Target &target = settings.targets[current];
  Progress &own = progress[current];
  Task task = {target,
               makeCheck(settings, target, own.generated++, own.steering)};
  if (Random random(task.check.recipe.seed + 1);
      settings.steers && settings.registry->getGenerator().makesVariations() &&
      random.percent(varied))
    own.nearMisses.vary(task.check, random);
  // Listing sites is slow, and steering has learnt most by then.
  constexpr uint64_t unsampled = 2048;
  task.check.listsSites =
      settings.steers && (own.generated < unsampled || own.generated % 4 == 0);
  return task;
}

Batch SearchSource::drawMutants(size_t count, const Check *base) {
  Batch batch;
  for (Check &check : mutants.draw(current, count, base))
    batch.push_back({.target = settings.targets[current],
                     .check = std::move(check),
                     .isMutant = true});
  return batch;
}

Batch SearchSource::draw(size_t count) {
  if (!seeds.all.empty() &&
      (settings.profile == corpusProfile || progress[current].turns % 2 == 1))
    return drawMutants(count);
  // A utility is one algorithm, with few guards on the forms of ops.
  uint64_t mostVaried =
      settings.targets[current].subject->getInfo().runsPipeline ? 50 : 10;
  Batch batch;
  while (batch.size() < count) {
    // The first cases of a target are for finding its sites.
    batch.push_back(
        generate(std::min(progress[current].generated / 4, mostVaried)));
    if (getBatchSize(settings, batch.front().target) > 1)
      batch.back().check.pipeline = batch.front().check.pipeline;
  }
  return batch;
}

uint64_t SearchSource::getTurnSize() const {
  // A program validates the mutants of a turn at one start.
  constexpr uint64_t fewestMutants = 16;
  const Progress &own = progress[current];
  uint64_t size =
      std::max<uint64_t>(seeds.all.empty() || sharesTime ? 1 : fewestMutants,
                         getBatchSize(settings, settings.targets[current]));
  if (cases)
    return std::min(size, *cases - std::min(own.drawn, *cases));
  // Turns start small, so that a short run reaches every target.
  constexpr uint64_t firstTurn = 4;
  return std::min(size, std::max(firstTurn, 2 * own.drawn));
}

Batch SearchSource::next() {
  if (sweep) {
    if (Batch batch = sweep->next(); !batch.empty() || sweep->awaitsResults())
      return batch;
    for (Progress &own : progress)
      own.drawn = own.observed;
    scheduler = Scheduler(sweep->weighTargets());
    sweep.reset();
    engine.triage.defersReductions = false;
  }
  for (std::optional<size_t> target;
       !engine.isOver() && (target = scheduler.pickNeediest());) {
    current = *target;
    Progress &own = progress[current];
    uint64_t count = getTurnSize();
    if (count == 0) {
      scheduler.finish(current);
      continue;
    }
    ++own.turns;
    Batch batch = draw(count);
    // Seeds that no edit suits must not hold up the run.
    uint64_t spent = batch.empty() ? count : batch.size();
    progress[current].drawn += spent;
    scheduler.charge(current,
                     sharesTime && !batch.empty() ? advance * spent : spent);
    for (Task &task : batch)
      task.targetNumber = current;
    if (!batch.empty())
      return batch;
  }
  return {};
}

/// Cases drawn ahead are not steered, and the first results steer most. So the
/// lookahead starts small.
size_t SearchSource::getLookahead() const {
  if (sweep)
    return mostLookahead;
  uint64_t batches =
      observedCount / getBatchSize(settings, settings.targets.front());
  return std::min<uint64_t>(2 + batches / 8, mostLookahead);
}

double SearchSource::getShareDone() const {
  return cases ? double(observedCount) / *cases / progress.size() : 0;
}

void SearchSource::learn(const Task &task, const TracedResult &traced,
                         bool isNovel) {
  current = task.targetNumber;
  if (task.isMutant)
    mutants.note(task.check, traced.result);
  if (!settings.steers)
    return;
  Progress &own = progress[current];
  if (task.check.listsSites || isNovel)
    own.steering.learn(task.check, traced.result, traced.trace, isNovel);
  Random random(Random::mix(task.check.recipe.seed, own.generated));
  own.nearMisses.learn(task.check, traced.trace, random);
  if (sharesTime)
    scheduler.note(current, traced.result);
}

void SearchSource::observe(const Task &task, const TaskResult &done) {
  size_t target = task.targetNumber;
  double now = getTime(), spent = now - std::exchange(lastCharge, now);
  if (sweep) {
    sweep->observe(task, done.result);
    mutants.noteSeed(target, task.tag, done.result);
  } else {
    learn(task, done);
  }
  if (sharesTime)
    scheduler.charge(target, spent - advance);
  ++observedCount;
  uint64_t own = ++progress[target].observed;
  engine.summary.cases = std::max(engine.summary.cases, own);
  if (own == 1 && --uncheckedCount == 0 && !sweep)
    engine.triage.defersReductions = false;
}
