//===- FuzzSource.cpp - The cases of a campaign ---------------------------===//

#include "lib/Fuzz/FuzzSource.h"
#include "lib/System/Assert.h"
#include "lib/System/Text.h"

using namespace llvm;
using namespace regionfuzz;

/// The percentages of the cases that are mutants of the corpus, and of the
/// others that vary an earlier case. Both cost about twice what a new case
/// does, and larger shares find fewer faults.
static constexpr unsigned mutatedShare = 10, variedShare = 17;

FuzzSource::FuzzSource(Engine &engine, const FuzzOptions &options)
    : SearchSource(engine, options.seeds, std::nullopt, /*sharesTime=*/true),
      corpus(engine, options.seeds.paths), options(options),
      random(settings.seed) {
  if (!options.usesBreakpoints)
    return;
  std::vector<std::string> plugins = settings.toolchain.passPlugins;
  append_range(plugins, settings.toolchain.dialectPlugins);
  Worker &worker = engine.dispatcher.queues.front().worker;
  if (Error error = Breakpoints::create(plugins).moveInto(breakpoints))
    errs() << "regionfuzz: block coverage is off: "
           << toPrintable(toString(std::move(error))) << '\n';
  else
    worker.onStart = [this, &shared = worker.getShared()] {
      breakpoints->activate([&] { return shared.isInOwnCode; });
    };
}

bool FuzzSource::noteBlocks(const Target &target,
                            std::vector<uint32_t> &features) {
  if (!breakpoints)
    return false;
  std::vector<Breakpoints::Hit> hits = breakpoints->takeHits();
  for (Breakpoints::Hit hit : hits) {
    const Binary &binary = breakpoints->getBinary(hit.binary);
    engine.reach.subjects[target.getName()]
        .blocks[{binary.path, binary.identity}]
        .push_back(hit.block);
    if (hit.isOwn)
      features.push_back(Random::mix(hit.binary, hit.block));
  }
  return any_of(hits, [](Breakpoints::Hit hit) { return hit.isOwn; });
}

/// Where no blocks are seen, the kinds of change stand in for them.
bool FuzzSource::isGuidedByBlocks(const Target &target) const {
  return breakpoints && target.subject->getInfo().runsPipeline;
}

size_t FuzzSource::findTarget(const Check &check) const {
  const Target *target =
      regionfuzz::findTarget(settings, check.subject, check.pipeline);
  REGIONFUZZ_ASSERT(target, "a kept case is of one of the run's targets");
  return target - settings.targets.data();
}

Check FuzzSource::pickSeed() {
  const std::vector<size_t> &own = seeds.byTarget[current];
  const Seed &seed = seeds.all[own[random.below(own.size())]];
  Check check = generate(0).check;
  check.ir = seed.ir;
  check.expectsAllDialects = seed.expectsAllDialects;
  return check;
}

/// Returns a mutant of `base` if there is one, and else a generated case.
Task FuzzSource::makeTask() {
  Task task = generate(base ? 0 : variedShare);
  Check &check = task.check;
  // In a small case, a frequent fault hides fewer others.
  if (!settings.ops && check.recipe.variations.empty())
    check.recipe.ops = random.pick({16, 24, 32, 32, 48, 64, 64, 100});
  if (!base)
    return task;

  ++engine.summary.mutants;
  std::optional<std::string> mutant = mutants.editor.mutate(
      engine.worker, *base, donor.value_or(Check()), check.recipe);
  engine.summary.validMutants += mutant.has_value();
  check.ir = mutant.value_or("");
  if (check.ir.empty())
    return task;
  check.expectsAllDialects =
      base->expectsAllDialects || (donor && donor->expectsAllDialects);
  if (findTarget(*base) == current && !random.oneIn(4))
    check.pipeline = base->pipeline;
  return task;
}

Batch FuzzSource::draw(size_t count) {
  // A stored case is pruned only if it adds no feature of either kind.
  auto finish = [&](Batch batch, bool isStored = false) {
    for (Task &task : batch) {
      task.check.pipeline = batch.front().check.pipeline;
      task.check.wantsFeedback =
          options.usesFeedback && (isStored || !isGuidedByBlocks(task.target));
    }
    return batch;
  };
  if (random.oneIn(2) && options.usesFeedback)
    if (std::optional<Check> stored = corpus.takeStored())
      return finish(
          {{settings.targets[current = findTarget(*stored)], *stored}},
          /*isStored=*/true);

  bool hasSeeds = !seeds.all.empty();
  auto readIf = [&](bool isWanted, const std::string &path) {
    return isWanted && !path.empty() ? corpus.read(path) : std::nullopt;
  };
  base = readIf(random.percent(hasSeeds ? 75 : mutatedShare), baseFile);
  bool staysWithBase = base && !scheduler.hasHadTooMuch(findTarget(*base));
  if (staysWithBase)
    current = findTarget(*base);
  else if (!hasSeeds)
    base.reset();

  if (settings.profile == corpusProfile || (hasSeeds && random.oneIn(8))) {
    Batch batch = drawMutants(std::max<size_t>(8, count),
                              staysWithBase ? &*base : nullptr);
    return finish(batch.empty() ? Batch{{settings.targets[current], pickSeed()}}
                                : batch);
  }
  if (hasSeeds && random.percent(40))
    base = pickSeed();
  donor = hasSeeds && random.oneIn(3) ? pickSeed()
                                      : readIf(base.has_value(), donorFile);
  Batch batch;
  while (batch.size() < getBatchSize(settings, settings.targets[current]))
    batch.push_back(makeTask());
  return finish(batch);
}

void FuzzSource::observe(const Task &task, const TaskResult &done) {
  const Result &result = done.result;
  std::vector<uint32_t> features;
  bool hasNewBlock = noteBlocks(task.target, features);
  bool usesBlocks = isGuidedByBlocks(task.target);
  hasFailed = result.isViolated();
  ++engine.summary.cases;

  // A failing case stays out of the corpus, or its children would fail too. A
  // user's case whose results cannot be compared may still lead to a crash.
  bool isWorthKeeping =
      options.usesFeedback && (result.changed || hasNewBlock) &&
      (result.holds() || (result.isInconclusive() && !task.check.ir.empty() &&
                          result.stage == Result::Stage::Judged));
  append_range(features, done.features);
  Corpus::Entry entry;
  if (Error error =
          corpus.offer(task.check, isWorthKeeping ? &features : nullptr)
              .moveInto(entry))
    storeError = toString(std::move(error));
  if (!entry.path.empty() && (hasNewBlock || !usesBlocks)) {
    novelFile = entry.path;
    novelFeatures = std::move(features);
  }
  learn(task, done, usesBlocks ? hasNewBlock : entry.isAdded);
  scheduler.reward(current,
                   0.004 * (entry.isAdded + (hasNewBlock && settings.steers)));

  double now = getTime(), spent = now - std::exchange(lastCharge, now);
  const Finding *finding =
      done.findings.empty() ? nullptr : done.findings.back();
  if (finding && blamed.insert(finding->pass + ": " + finding->blame).second) {
    if (settings.steers)
      scheduler.reward(current, finding->known ? 0.2 : 0.6);
  } else {
    scheduler.charge(current, spent - advance);
  }
}
