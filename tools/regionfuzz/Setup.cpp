//===- Setup.cpp - From options to settings -------------------------------===//

#include "tools/regionfuzz/Setup.h"
#include "lib/Engine/Sources/Seeds.h"
#include "lib/Executor/Executor.h"
#include "lib/Executor/OptProgram.h"
#include "lib/Harness/Defaults.h"
#include "lib/System/Files.h"
#include "lib/Triage/Store.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace regionfuzz;

static constexpr unsigned maxOps = 200'000;

static Error chooseSubjects(Settings &settings, StringRef text) {
  Expected<std::vector<const Subject *>> subjects =
      matchSubjects(*settings.registry, text);
  if (!subjects)
    return createStringError("--subject '" + text +
                             "': " + toString(subjects.takeError()));
  bool isProgram = settings.toolchain.isProgram(), matched = false;
  for (const Subject &subject : make_pointee_range(*subjects)) {
    const SubjectInfo &info = subject.getInfo();
    // An older program could not be asked about any other subject.
    if (!info.runsPipeline &&
        (isProgram || (!options::against.empty() && text != info.name)))
      continue;
    matched = true;
    auto target = find_if(settings.targets, [&](const Target &chosen) {
      return chosen.subject == &subject;
    });
    (target == settings.targets.end() ? settings.targets.emplace_back(&subject)
                                      : *target)
        .isNamed |= text == info.name;
  }
  if (matched)
    return Error::success();
  return createStringError("no subject" +
                           Twine(isProgram || !options::against.empty()
                                     ? " that a program can run"
                                     : "") +
                           " matches '" + text + "'; see `regionfuzz list`");
}

static Error chooseTargets(Settings &settings) {
  settings.hasChosenTargets =
      !options::subjects.empty() || !options::pipelines.empty();
  if (!settings.hasChosenTargets)
    return chooseSubjects(settings, "*");
  for (const std::string &text : options::subjects)
    if (Error error = chooseSubjects(settings, text))
      return error;
  for (const std::string &text : options::pipelines) {
    Expected<Target> target = settings.makeTarget(text);
    if (!target)
      return target.takeError();
    target->isNamed = true;
    if (options::pipelines.size() > 1)
      target->name = target->pipeline;
    if (none_of(settings.targets, [&](const Target &chosen) {
          return chosen.getName() == target->getName();
        }))
      settings.targets.push_back(*target);
  }
  return Error::success();
}

/// Asking a program about a pipeline is slow, so each answer is kept.
static auto makeTargetFactory(const Registry &registry,
                              const Toolchain &toolchain) {
  auto answers =
      std::make_shared<StringMap<std::pair<std::string, std::string>>>();
  return [&registry, toolchain, answers](StringRef text) -> Expected<Target> {
    auto &[pipeline, problem] = (*answers)[text];
    if (pipeline.empty() && problem.empty())
      if (Error error =
              Executor::get(toolchain).complete(text).moveInto(pipeline))
        problem = toString(std::move(error));
    if (!problem.empty())
      return createStringError(problem);
    if (pipeline == Pipeline().str())
      return Target{registry.findSubject(roundTripSubjectName), pipeline};
    // A plugin may bring rows, and folds that a stock pass runs.
    bool isForStock =
        toolchain.isProgram() ||
        (!options::against.empty() && !isPluginPath(options::against)) ||
        (hasOnlyStockPasses(pipeline) && !toolchain.hasPlugins());
    return Target{registry.findSubject(pipelineSubjectName), pipeline,
                  isForStock ? "stock" : ""};
  };
}

static std::string getOwnFolder() {
  return sys::path::parent_path(
             sys::fs::getMainExecutable("regionfuzz", nullptr))
      .str();
}

static Error setUpBaseline(Settings &settings, const Host &host) {
  Baseline &baseline = settings.triage.baseline;
  const Toolchain &toolchain = settings.toolchain;
  baseline.takesOldForStock = host.isStock && toolchain.isBuiltIn();
  bool testsPlugin =
      toolchain.hasPlugins() ||
      any_of(toolchain.arguments, [](StringRef argument) {
        return argument.ltrim('-').starts_with("load-pass-plugin") ||
               argument.ltrim('-').starts_with("load-dialect-plugin");
      });
  baseline.excusesStock = testsPlugin && !options::noBaseline;
  baseline.ignoredBlames = options::ignoredBlames;
  for (const std::string &glob : baseline.ignoredBlames)
    if (Error error =
            GlobPattern::create(glob, /*MaxSubPatterns=*/256).takeError())
      return createStringError("--ignore-blame '" + glob +
                               "': " + toString(std::move(error)));
  return loadBaseline(baseline, options::baselines,
                      host.isStock && !options::noBaseline, toolchain);
}

static Error openOutputFolder(Triage::Options &triage) {
  triage.folder = options::out;
  if (triage.folder.empty())
    return Error::success();
  for (StringRef inner :
       {"", "/findings", "/runs", "/maps", "/unchecked", "/waiting"})
    if (inner.empty() || sys::fs::exists(triage.folder + inner))
      if (Error error = makeWritableFolder(triage.folder + inner))
        return createStringError("--out cannot be written: " +
                                 toString(std::move(error)));
  removeLeftovers(triage.folder);
  if (!sys::fs::is_directory(triage.folder + "/findings"))
    return Error::success();
  Expected<Findings> stored = loadFindings(triage.folder);
  if (stored)
    triage.stored.merge(std::move(*stored));
  return stored.takeError();
}

static Error setUpToolchains(Registry &registry, Settings &settings,
                             const Host &host) {
  Toolchain &toolchain = settings.toolchain;
  ExamineOptions &examining = settings.triage.examining;
  if (!options::optTool.empty())
    if (Error error = probeProgram(options::optTool, options::optToolArguments)
                          .moveInto(toolchain))
      return error;
  if (!options::against.empty())
    if (Error error = findOldBuild(toolchain).moveInto(examining.against))
      return error;
  registerDefaults(registry, toolchain);
  if (host.extend)
    host.extend(registry);
  if (Error error = loadPlugins(registry).moveInto(examining.local))
    return error;
  toolchain.passPlugins = examining.local.passPlugins;
  toolchain.dialectPlugins = examining.local.dialectPlugins;
  if (toolchain.hasPlugins())
    registerPluginSubjects(registry, toolchain);
  if (host.isStock)
    examining.isStock = [](const Fault &fault) {
      return fault.check.toolchain.isBuiltIn() ? runsOnlyStockCode(fault.check)
                                               : showsInStockMLIR(fault);
    };
  examining.bareDrivers = listBareDrivers();
  // No *-opt program has the code that a project has linked into this one.
  if ((host.isStock || toolchain.isProgram()) &&
      sys::fs::can_execute(REGIONFUZZ_LLVM_TOOLS "/mlir-opt"))
    examining.llvmTools = REGIONFUZZ_LLVM_TOOLS;
  examining.llvmLibraries = REGIONFUZZ_LLVM_LIBRARIES;
  examining.ownTools = getOwnFolder();
  return Error::success();
}

Expected<Seeds> regionfuzz::loadSeeds(Settings &settings) {
  // A campaign adds the corpus to generated cases, for all subjects.
  bool usesOwnTargets = !settings.hasChosenTargets &&
                        (!options::fuzz || settings.profile == corpusProfile);
  Expected<Seeds> seeds =
      Seeds::load(settings, options::corpora, usesOwnTargets);
  if (!seeds)
    return seeds;
  for (const std::string &reason : seeds->skipped)
    say("regionfuzz: skipped " + reason);
  say(formatv("regionfuzz: {0} seeds for {1} subjects, {2} skipped",
              seeds->all.size(), settings.targets.size(),
              seeds->skipped.size()));
  return seeds;
}

Expected<Settings> regionfuzz::setUp(Registry &registry, const Host &host) {
  Settings settings;
  settings.registry = &registry;
  if (Error error = setUpToolchains(registry, settings, host))
    return error;
  settings.makeTarget = makeTargetFactory(registry, settings.toolchain);
  if (Error error = chooseTargets(settings))
    return error;
  // Loading the transform dialect alone costs as much as ten checks.
  registry.preloadsDialects =
      (options::check || options::fuzz) && settings.toolchain.isBuiltIn() &&
      host.isStock && any_of(settings.targets, [](const Target &target) {
        return StringRef(target.getName()).starts_with("mlir/transform");
      });
  if (!options::lowering.empty())
    if (Error error = Executor::get(settings.toolchain)
                          .complete(options::lowering)
                          .moveInto(settings.lowering))
      return createStringError("--lower-with: " + toString(std::move(error)));
  settings.profile = options::profile;
  if (settings.profile.empty() && !options::corpora.empty() && !options::fuzz)
    settings.profile = corpusProfile;
  if (settings.profile == corpusProfile && options::corpora.empty())
    return createStringError("--profile corpus needs --corpus");
  if (!settings.profile.empty() && settings.profile != corpusProfile &&
      none_of(registry.getGenerator().getProfiles(), [&](const auto &known) {
        return known.name == settings.profile;
      }))
    return createStringError("unknown profile '" + settings.profile +
                             "'; see `regionfuzz list`");
  settings.seed = options::seed;
  settings.distinctBuffers = options::distinctBuffers;
  settings.steers = !options::noFeedback;
  settings.jobs = options::jobs;
  if (settings.jobs == 0 || settings.jobs > 1024)
    return createStringError("--jobs must lie between 1 and 1024");
  settings.ops = options::ifGiven(options::ops);
  if (settings.ops && (*settings.ops == 0 || *settings.ops > maxOps))
    return createStringError("--ops must lie between 1 and " + Twine(maxOps));
  settings.timeout = options::ifGiven(options::timeout);
  if (Error error = setUpBaseline(settings, host))
    return error;
  if (Error error = openOutputFolder(settings.triage))
    return error;
  return settings;
}
