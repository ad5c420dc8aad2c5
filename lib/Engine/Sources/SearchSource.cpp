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
      progress(settings.targets.size()), cases(cases) {
  for (const Target &target : settings.targets)
    engine.expect(target);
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
  return task;
}

Batch SearchSource::drawMutants(size_t count, const Check *base) {
  Batch batch;
  for (Check &check : mutants.draw(current, count, base))
    batch.push_back({settings.targets[current], std::move(check)});
  isMutated = !batch.empty();
  return batch;
}

Batch SearchSource::draw(size_t count) {
  if (!seeds.all.empty() &&
      (settings.profile == corpusProfile || progress[current].turns % 2 == 1))
    return drawMutants(count);
  Batch batch;
  while (batch.size() < count) {
    // The first cases of a target are for finding its sites.
    batch.push_back(
        generate(std::min<uint64_t>(progress[current].generated / 4, 50)));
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
    return std::min(size, *cases - std::min(own.checked, *cases));
  // Turns start small, so that a short run reaches every target.
  constexpr uint64_t firstTurn = 4;
  return std::min(size, std::max(firstTurn, 2 * own.checked));
}

Batch SearchSource::next() {
  if (sweep) {
    if (Batch batch = sweep->next(); !batch.empty()) {
      current = sweep->current;
      return batch;
    }
    scheduler = Scheduler(sweep->weighTargets());
    sweep.reset();
    engine.triage.defersReductions = false;
  }
  for (std::optional<size_t> target;
       !engine.isOver() && (target = scheduler.pickNeediest());) {
    current = *target;
    Progress &own = progress[current];
    uint64_t count = getTurnSize();
    // Every target gets a check before a gate reduces anything.
    if (!cases && seeds.all.empty() && settings.triage.examining.against)
      engine.triage.defersReductions = own.turns == 0;
    if (count == 0) {
      scheduler.finish(current);
      continue;
    }
    ++own.turns;
    isMutated = false;
    if (Batch batch = draw(count); !batch.empty())
      return batch;
    // Seeds that no edit suits must not hold up the run.
    own.checked += count;
    scheduler.charge(current, count);
  }
  return {};
}

void SearchSource::learn(const Task &task, const Result &result,
                         const CheckTrace &trace, bool isNovel) {
  if (isMutated)
    mutants.note(task.check, result);
  if (!settings.steers)
    return;
  Progress &own = progress[current];
  own.steering.learn(task.check, result, trace, isNovel);
  Random random(Random::mix(settings.seed, own.generated + own.checked));
  own.nearMisses.learn(task.check, trace, random);
  if (sharesTime)
    scheduler.note(current, result);
}

void SearchSource::observe(const Task &task, const TaskResult &done) {
  if (sweep) {
    sweep->observe(done.result);
    mutants.noteSeed(current, task.tag, done.result);
  } else {
    learn(task, done.result, engine.worker.getShared().trace);
  }
  engine.summary.cases =
      std::max(engine.summary.cases, ++progress[current].checked);
  double now = getTime();
  scheduler.charge(current,
                   sharesTime ? now - std::exchange(lastCharge, now) : 1);
}
