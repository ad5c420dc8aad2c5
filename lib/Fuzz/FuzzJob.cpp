//===- FuzzJob.cpp - One libFuzzer instance -------------------------------===//
//
// libFuzzer chooses which input to mutate, from the features that the worker
// hands back. The checks run within its mutator, which returns one that had
// new features. Its inputs are the paths of files in the corpus, so that the
// cases themselves take no memory.
//
//===----------------------------------------------------------------------===//

#include "lib/Fuzz/FuzzSource.h"
#include "lib/Runner/Feedback.h"
#include "lib/Runner/Limits.h"
#include "lib/System/Assert.h"
#include "lib/System/Deadline.h"
#include "lib/System/Text.h"
#include "lib/Triage/Store.h"
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*callback)(const uint8_t *, size_t));

namespace {
class Job {
public:
  Job(const Settings &settings, const FuzzOptions &options, std::string name)
      : engine(settings), source(engine, options), name(std::move(name)) {}

  /// Runs some checks, of which a share mutate the file `base`. Returns the
  /// file of the first with new features, or "". At the end of the time it
  /// exits.
  std::string runTurn(StringRef base, StringRef donor);
  /// Hands libFuzzer the features of that check.
  void report() { reportToLibFuzzer(std::exchange(source.novelFeatures, {})); }

private:
  void step();
  /// Stores the run, and now and then takes in what other jobs have stored.
  void saveAndSync();
  [[noreturn]] void exit(int code);
  [[noreturn]] void fail(const Twine &reason);

  Engine engine;
  FuzzSource source;
  std::string name;
  /// libFuzzer has the real standard error pointed elsewhere.
  raw_fd_ostream errors{dup(STDERR_FILENO), /*shouldClose=*/false,
                        /*unbuffered=*/true};
  double nextRecord = 0, lastRefresh = 0, sampleGap = 1, lastMap = getTime(),
         lastTriage = 0;
};
} // namespace

static Job *job;

void Job::exit(int code) {
  engine.dispatcher.stop();
  _exit(code);
}

void Job::fail(const Twine &reason) {
  errors << "regionfuzz: error: " << toPrintable(reason.str()) << '\n';
  exit(2);
}

std::string Job::runTurn(StringRef base, StringRef donor) {
  // libFuzzer scans all its counters after a turn, which costs a tenth of a
  // check.
  constexpr unsigned mostChecks = 8;
  source.baseFile = base;
  source.donorFile = donor;
  for (unsigned count = 0; count < mostChecks && source.novelFile.empty();
       ++count) {
    const Task *task = engine.peek(source);
    if (!task)
      saveAndSync();
    REGIONFUZZ_ASSERT(task, "a campaign has cases until its time is over");
    step();
  }
  return std::exchange(source.novelFile, "");
}

void Job::step() {
  size_t findingCount = engine.summary.sightings.size();
  engine.step(source);
  if (!source.storeError.empty())
    fail(source.storeError);
  // Reductions that were put off get as much time as checks. After a failure,
  // which has held up the job already, they wait longer.
  double now = getTime();
  double gap = limits::triageSlice * (source.hasFailed ? 10 : 1);
  bool resumesTriage = engine.triage.hasBacklog() && now - lastTriage >= gap;
  if (now >= nextRecord || resumesTriage || engine.isOver() ||
      engine.summary.sightings.size() > findingCount)
    saveAndSync();
  if (resumesTriage) {
    engine.resumeTriage();
    source.skipCharge();
    lastTriage = getTime();
  }
}

void Job::saveAndSync() {
  bool isOver = engine.isOver();
  if (isOver)
    engine.resumeTriage();
  double now = getTime();
  Triage &triage = engine.triage;
  std::vector<Sample> &timeline = engine.summary.timeline;
  if (timeline.empty() || now - timeline.back().time >= sampleGap || isOver)
    timeline.push_back({now, engine.summary.checks, source.corpus.size()});
  if (constexpr size_t maxSamples = 200; timeline.size() > maxSamples) {
    size_t index = 0;
    std::erase_if(timeline, [&](const Sample &) { return index++ % 2 == 1; });
    sampleGap *= 2;
  }
  if (!engine.getError().empty())
    fail(engine.getError());
  if (Error error = storeRun(triage.options.folder, name, engine.getResults()))
    fail(toString(std::move(error)));
  nextRecord = scheduleNextUpdate(now);
  if (constexpr double mapGap = 30; isOver || now - lastMap >= mapGap) {
    lastMap = now;
    if (Error error = engine.reach.store(triage.options.folder, name))
      fail(toString(std::move(error)));
  }
  if (isOver)
    exit(0);
  if (constexpr double refreshGap = 15; now - lastRefresh >= refreshGap) {
    lastRefresh = now;
    source.corpus.refresh();
    FindingIndex &stored = triage.options.stored;
    stored.merge(expectedToOptional(
                     loadFindings(triage.options.folder, stored.getFindings()))
                     .value_or(Findings()));
    // Storing frees megabytes, which every later fork would inherit.
    malloc_trim(0);
  }
}

/// libFuzzer starts on inputs of its own, of a byte at most.
static StringRef toPath(const uint8_t *data, size_t size) {
  return size > 1 ? toStringRef({data, size}) : "";
}

static size_t mutate(StringRef base, StringRef donor, uint8_t *out,
                     size_t maxSize) {
  std::string novel = job->runTurn(base, donor);
  // libFuzzer takes an empty result for a failure to mutate.
  if (novel.empty() || novel.size() > maxSize)
    novel = "\n";
  return copy(novel, out) - out;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,
                                          size_t maxSize, unsigned) {
  return mutate(toPath(data, size), "", data, maxSize);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size,
                                            const uint8_t *other,
                                            size_t otherSize, uint8_t *out,
                                            size_t maxSize, unsigned) {
  return mutate(toPath(data, size), toPath(other, otherSize), out, maxSize);
}

static int reportFeatures(const uint8_t *, size_t) {
  job->report();
  return 0;
}

void regionfuzz::runFuzzJob(const Settings &settings,
                            const FuzzOptions &options,
                            const std::string &name) {
  job = new Job(settings, options, name);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  while (!options.mutatesCorpus)
    job->runTurn("", "");
  // Workers have the limits, and a thread that watches memory would break fork.
  // A block traps only once, so the entropic schedule has no frequencies to
  // use.
  std::string seed =
      "-seed=" + std::to_string(settings.seed % 1'000'000'000 + 1);
  std::vector<const char *> arguments = {"regionfuzz",
                                         seed.c_str(),
                                         "-verbosity=0",
                                         "-max_len=4096",
                                         "-len_control=0",
                                         "-timeout=0",
                                         "-rss_limit_mb=0",
                                         "-detect_leaks=0",
                                         "-handle_int=0",
                                         "-handle_term=0",
                                         "-handle_xfsz=0",
                                         "-reduce_inputs=0",
                                         "-mutate_depth=2",
                                         "-entropic=0",
                                         "-exact_artifact_path=/dev/null",
                                         "-report_slow_units=2000000000"};
  int count = arguments.size();
  char **words = const_cast<char **>(arguments.data());
  _exit(LLVMFuzzerRunDriver(&count, &words, reportFeatures));
}
