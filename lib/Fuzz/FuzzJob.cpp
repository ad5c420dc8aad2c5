//===- FuzzJob.cpp - One libFuzzer instance -------------------------------===//
//
// libFuzzer chooses which input to mutate, from the features that the worker
// hands back. Its inputs are packed checks and never leave this process; the
// corpus on disk holds the same cases as .mlir files.
//
//===----------------------------------------------------------------------===//

#include "lib/Coverage/Breakpoints.h"
#include "lib/Engine/Sources/MutatedSource.h"
#include "lib/Engine/Sources/Mutation.h"
#include "lib/Engine/Sources/Scheduler.h"
#include "lib/Fuzz/Corpus.h"
#include "lib/Fuzz/Fuzz.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*callback)(const uint8_t *, size_t));

[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) static uint8_t extraCounters[FeatureMap::size];

namespace {

class Job {
public:
  Job(const Settings &settings, const FuzzOptions &options, std::string name);

  Check propose(std::optional<Check> base, std::optional<Check> donor);
  void run(const Check &check);

private:
  Check generate(size_t target);
  std::optional<Check> mutate(const Check &base, const Check &donor,
                              size_t target);
  bool drawMutants(size_t target, const Check *base);
  size_t findTarget(const Check &check) const;
  /// Returns whether the last check ran a block that none had before.
  bool noteBlocks(const Target &target);
  /// Stores the run, and now and then takes in what other jobs have stored.
  void saveAndSync();
  [[noreturn]] void exit(int code);
  [[noreturn]] void fail(const Twine &reason);

  Engine campaign;
  const FuzzOptions &options;
  std::string name;
  Corpus corpus;
  Scheduler scheduler;
  Random random;
  Mutants mutants;
  /// The checks to come, and the worker that was shown them.
  std::deque<Check> batch;
  std::optional<pid_t> shownTo;
  /// Of the next check, if `mutants` drew the batch.
  std::optional<size_t> mutantPosition;
  std::vector<uint64_t> generated;
  std::vector<Steering> steering;
  StringSet<> families;
  std::unique_ptr<Breakpoints> breakpoints;
  /// libFuzzer has the real standard error pointed elsewhere.
  raw_fd_ostream errors{dup(STDERR_FILENO), /*shouldClose=*/false,
                        /*unbuffered=*/true};
  double lastCheck = getTime(), nextRecord = 0, lastRefresh = 0, sampleGap = 1,
         secondsOnRepeats = 0, lastMap = getTime(), lastTriage = 0;
};

} // namespace

static Job *job;
/// What the mutator last made, for the next run.
static std::optional<Check> proposal;

Job::Job(const Settings &settings, const FuzzOptions &options, std::string name)
    : campaign(settings), options(options), name(std::move(name)),
      corpus(campaign, options.seeds.paths), scheduler(settings.targets),
      random(settings.seed),
      mutants(settings, options.seeds, campaign.worker, campaign.summary),
      generated(settings.targets.size()), steering(settings.targets.size()) {
  if (!options.usesBreakpoints)
    return;
  std::vector<std::string> plugins = settings.toolchain.passPlugins;
  append_range(plugins, settings.toolchain.dialectPlugins);
  if (Error error = Breakpoints::create(plugins).moveInto(breakpoints))
    errors << "regionfuzz: block coverage is off: "
           << toPrintable(toString(std::move(error))) << '\n';
  else
    campaign.worker.onStart = [this] { breakpoints->activate(); };
  campaign.worker.retire();
}

bool Job::noteBlocks(const Target &target) {
  if (!breakpoints)
    return false;
  std::vector<Breakpoints::Hit> hits = breakpoints->takeHits();
  for (Breakpoints::Hit hit : hits) {
    const Binary &binary = breakpoints->getBinary(hit.binary);
    campaign.reach.subjects[target.getName()]
        .blocks[{binary.path, binary.identity}]
        .push_back(hit.block);
  }
  return !hits.empty();
}

void Job::exit(int code) {
  campaign.worker.retire();
  campaign.merger.worker.retire();
  _exit(code);
}

void Job::fail(const Twine &reason) {
  errors << "regionfuzz: error: " << toPrintable(reason.str()) << '\n';
  exit(2);
}

size_t Job::findTarget(const Check &check) const {
  return regionfuzz::findTarget(campaign.settings, check.subject,
                                check.pipeline) -
         campaign.settings.targets.data();
}

Check Job::generate(size_t target) {
  Check check = makeCheck(campaign.settings, campaign.settings.targets[target],
                          generated[target]++, steering[target]);
  // In a small case, a frequent fault hides fewer others.
  if (!campaign.settings.ops)
    check.recipe.ops = random.pick({16, 24, 32, 32, 48, 64, 64, 100});
  return check;
}

std::optional<Check> Job::mutate(const Check &base, const Check &donor,
                                 size_t target) {
  Check check = generate(target);
  std::optional<std::string> mutant =
      campaign.worker.call(mutateCase, Mutation{base, donor, check.recipe});
  ++campaign.summary.mutants;
  check.ir = mutant.value_or("");
  if (check.ir.empty())
    return std::nullopt;
  ++campaign.summary.validMutants;
  check.expectsAllDialects =
      base.expectsAllDialects || donor.expectsAllDialects;
  if (findTarget(base) == target && !random.oneIn(4))
    check.pipeline = base.pipeline;
  return check;
}

/// Fills the batch with mutants of the user's tests, if any edit suits them.
bool Job::drawMutants(size_t target, const Check *base) {
  const Settings &settings = campaign.settings;
  if (base && !base->ir.empty() && !scheduler.hasHadTooMuch(findTarget(*base)))
    target = findTarget(*base);
  else
    base = nullptr;
  std::vector<Check> drawn = mutants.draw(
      target, std::max(8U, getBatchSize(settings, settings.targets[target])),
      base);
  batch.assign(drawn.begin(), drawn.end());
  if (!batch.empty())
    mutantPosition = 0;
  return !batch.empty();
}

Check Job::propose(std::optional<Check> base, std::optional<Check> donor) {
  if (!batch.empty())
    return batch.front();
  mutantPosition.reset();
  shownTo.reset();
  if (random.oneIn(2) && options.usesFeedback)
    if (std::optional<Check> stored = corpus.takeStored())
      return *stored;
  size_t target = scheduler.pickNeediest();
  auto drawSeed = [&] {
    const std::vector<size_t> &own = options.seeds.byTarget[target];
    const Seed &seed = options.seeds.all[own[random.below(own.size())]];
    Check check = generate(target);
    check.ir = seed.ir;
    check.expectsAllDialects = seed.expectsAllDialects;
    return check;
  };
  bool hasSeeds = !options.seeds.all.empty(),
       keepsToSeeds = campaign.settings.profile == corpusProfile;
  if (!options.mutatesCorpus || random.percent(hasSeeds ? 25 : 60))
    base.reset();
  if (keepsToSeeds || (hasSeeds && random.oneIn(8)))
    return drawMutants(target, base ? &*base : nullptr) ? batch.front()
                                                        : drawSeed();
  if (hasSeeds && random.percent(40))
    base = drawSeed();
  if (hasSeeds && random.oneIn(3))
    donor = drawSeed();
  if (base && !scheduler.hasHadTooMuch(findTarget(*base)))
    target = findTarget(*base);
  else if (!hasSeeds)
    base.reset();

  unsigned batchSize =
      getBatchSize(campaign.settings, campaign.settings.targets[target]);
  while (batch.size() < batchSize) {
    std::optional<Check> mutant =
        base ? mutate(*base, donor.value_or(Check()), target) : std::nullopt;
    batch.push_back(mutant ? *mutant : generate(target));
    batch.back().pipeline = batch.front().pipeline;
  }
  return batch.front();
}

void Job::run(const Check &proposed) {
  Check check = proposed;
  check.wantsFeedback = options.usesFeedback;
  if (batch.size() > 1 && shownTo != campaign.worker.getProcess()) {
    campaign.anticipate({batch.begin(), batch.end()});
    shownTo = campaign.worker.getProcess();
  }
  if (!batch.empty())
    batch.pop_front();
  size_t target = findTarget(check),
         findingCount = campaign.summary.sightings.size();
  campaign.merger.mayResample =
      secondsOnRepeats < (lastCheck - campaign.summary.started) / 4;
  ++campaign.summary.cases;
  std::vector<const Finding *> found =
      campaign.run(campaign.settings.targets[target], check);
  CheckTrace trace = campaign.worker.getShared().trace;
  const Finding *finding = found.empty() ? nullptr : found.back();
  bool hasNewBlock = noteBlocks(campaign.settings.targets[target]);

  if (mutantPosition)
    mutants.note((*mutantPosition)++, check, campaign.lastResult);

  // A failing case stays out of the corpus, or its children would fail too. A
  // user's case whose results cannot be compared may still lead to a crash.
  const FeatureMap &features = campaign.worker.getShared().features;
  bool isWorthKeeping = options.usesFeedback &&
                        !campaign.lastResult.isViolated() &&
                        campaign.lastResult.changed &&
                        (!campaign.lastResult.isInconclusive() ||
                         (!check.ir.empty() &&
                          campaign.lastResult.stage == Result::Stage::Judged));
  if (isWorthKeeping && options.mutatesCorpus)
    features.forEach([](size_t feature) { extraCounters[feature] = 1; });
  Expected<bool> isKept =
      corpus.offer(check, isWorthKeeping ? &features : nullptr);
  if (!isKept)
    fail(toString(isKept.takeError()));
  if (*isKept)
    scheduler.reward(target, 0.004);
  if (campaign.settings.steers) {
    steering[target].learn(check, campaign.lastResult, trace,
                           *isKept || hasNewBlock);
    if (hasNewBlock)
      scheduler.reward(target, 0.004);
    scheduler.note(target, campaign.lastResult);
  }

  double now = getTime(), spent = now - std::exchange(lastCheck, now);
  if (campaign.summary.sightings.size() > findingCount)
    nextRecord = 0;
  if (finding && families.insert(finding->family).second) {
    if (campaign.settings.steers)
      scheduler.reward(target, finding->known ? 0.2 : 0.6);
  } else {
    scheduler.charge(target, spent);
    secondsOnRepeats += finding ? spent : 0;
  }
  // Checks get as much time as the reductions that were put off. A failure has
  // just held up the job itself, so the turn waits a while for a check that
  // passes.
  double gap =
      limits::triageSlice * (campaign.lastResult.isViolated() ? 10 : 1);
  bool resumesTriage = campaign.merger.hasBacklog() && now - lastTriage >= gap;
  if (now >= nextRecord || resumesTriage || campaign.isOver())
    saveAndSync();
  if (resumesTriage) {
    campaign.resumeTriage();
    lastTriage = lastCheck = getTime();
  }
}

void Job::saveAndSync() {
  bool isOver = campaign.isOver();
  if (isOver)
    campaign.resumeTriage();
  double now = getTime();
  Merger &merger = campaign.merger;
  std::vector<Sample> &timeline = campaign.summary.timeline;
  if (timeline.empty() || now - timeline.back().time >= sampleGap || isOver)
    timeline.push_back({now, campaign.summary.checks, corpus.size()});
  if (constexpr size_t maxSamples = 200; timeline.size() > maxSamples) {
    size_t index = 0;
    std::erase_if(timeline, [&](const Sample &) { return index++ % 2 == 1; });
    sampleGap *= 2;
  }
  if (!merger.storeError.empty())
    fail(merger.storeError);
  if (Error error =
          storeRun(merger.options.folder, name, campaign.getResults()))
    fail(toString(std::move(error)));
  nextRecord = scheduleNextUpdate(now);
  if (constexpr double mapGap = 30; isOver || now - lastMap >= mapGap) {
    lastMap = now;
    if (Error error = campaign.reach.store(merger.options.folder, name))
      fail(toString(std::move(error)));
  }
  if (isOver)
    exit(0);
  if (constexpr double refreshGap = 15; now - lastRefresh >= refreshGap) {
    lastRefresh = now;
    corpus.refresh();
    FindingIndex &stored = merger.options.stored;
    stored.merge(expectedToOptional(
                     loadFindings(merger.options.folder, stored.getFindings()))
                     .value_or(Findings()));
  }
}

/// libFuzzer starts on inputs of its own, of a byte at most.
static std::optional<Check> toCheck(const uint8_t *data, size_t size) {
  return size > 1 ? std::optional(unpack<Check>(toStringRef({data, size})))
                  : std::nullopt;
}

static size_t propose(std::optional<Check> base, std::optional<Check> donor,
                      uint8_t *out, size_t maxSize) {
  proposal = job->propose(std::move(base), std::move(donor));
  std::string bytes = pack(*proposal);
  // A case that is too large is run all the same, but libFuzzer cannot keep it.
  if (bytes.size() > maxSize)
    bytes = "\n";
  return copy(bytes, out) - out;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned) {
  return propose(toCheck(data, size), std::nullopt, data, maxSize);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *other,
                                            size_t otherSize, uint8_t *out,
                                            size_t maxSize, unsigned) {
  return propose(toCheck(data, size), toCheck(other, otherSize), out, maxSize);
}

static int runProposal(const uint8_t *, size_t) {
  if (std::optional<Check> check = std::exchange(proposal, std::nullopt))
    job->run(*check);
  return 0;
}

void regionfuzz::runFuzzJob(const Settings &settings,
                            const FuzzOptions &options,
                            const std::string &name) {
  job = new Job(settings, options, name);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  // With nothing to choose from, libFuzzer would only scan its counters.
  if (!options.mutatesCorpus)
    while (true)
      job->run(job->propose(std::nullopt, std::nullopt));
  // Workers have the limits, and a thread that watches memory would break fork.
  std::string seed =
      "-seed=" + std::to_string(settings.seed % 1'000'000'000 + 1);
  std::vector<const char *> arguments = {"regionfuzz",
                                         seed.c_str(),
                                         "-verbosity=0",
                                         "-max_len=100000",
                                         "-len_control=0",
                                         "-timeout=0",
                                         "-rss_limit_mb=0",
                                         "-detect_leaks=0",
                                         "-handle_int=0",
                                         "-handle_term=0",
                                         "-handle_xfsz=0",
                                         "-reduce_inputs=0",
                                         "-mutate_depth=2",
                                         "-exact_artifact_path=/dev/null",
                                         "-report_slow_units=2000000000"};
  int count = arguments.size();
  char **words = const_cast<char **>(arguments.data());
  _exit(LLVMFuzzerRunDriver(&count, &words, runProposal));
}
