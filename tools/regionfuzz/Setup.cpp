//===- Setup.cpp - From options to settings -------------------------------===//

#include "tools/regionfuzz/Setup.h"
#include "lib/Campaign/Report.h"
#include "lib/Harness/Defaults.h"
#include "lib/Jit/Jit.h"
#include "lib/Runner/Feedback.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "tools/regionfuzz/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace llvm;
using namespace regionfuzz;

static constexpr unsigned maxOps = 200'000;

void regionfuzz::printError(const Twine &message) {
  errs() << "regionfuzz: error: " << message << '\n';
}

static Error loadPlugins(Registry &registry) {
  SetVector<void *> libraries;
  auto open = [&](std::string &path) -> Error {
    if (sys::fs::exists(path) && !sys::path::has_parent_path(path))
      path = "./" + path;
    // Binding at once turns a missing symbol into a message, not a crash.
    void *library = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (!library)
      return createStringError(Twine("cannot load the plugin: ") + dlerror());
    if (libraries.insert(library))
      watchCoverageOf(path);
    return Error::success();
  };
  for (std::string path : options::dialectPlugins) {
    Error error = open(path);
    Expected<mlir::DialectPlugin> plugin =
        error ? std::move(error) : mlir::DialectPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerDialectRegistryCallbacks(registry.getDialects());
  }
  for (std::string path : options::passPlugins) {
    Error error = open(path);
    Expected<mlir::PassPlugin> plugin =
        error ? std::move(error) : mlir::PassPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  for (void *library : libraries)
    if (void *extend = dlsym(library, "regionfuzzExtend"))
      reinterpret_cast<void (*)(Registry &)>(extend)(registry);
  return Error::success();
}

static Error chooseTargets(Settings &settings) {
  const Registry &registry = *settings.registry;
  settings.hasChosenTargets =
      !options::subjects.empty() || options::pipeline.getNumOccurrences();
  std::vector<std::string> globs = options::subjects;
  if (!settings.hasChosenTargets)
    globs = {"*"};
  SetVector<const Subject *> chosen;
  for (const std::string &text : globs) {
    Expected<GlobPattern> glob =
        GlobPattern::create(text, /*MaxSubPatterns=*/256);
    if (!glob)
      return createStringError("--subject '" + text +
                               "': " + toString(glob.takeError()));
    bool matched = false;
    for (const Subject &subject : registry.getSubjects()) {
      const SubjectInfo &info = subject.getInfo();
      if (info.name == pipelineSubjectName || !glob->match(info.name) ||
          (!options::optTool.empty() && !info.runsPipeline))
        continue;
      matched = true;
      chosen.insert(&subject);
    }
    if (!matched)
      return createStringError(
          "no subject" +
          Twine(options::optTool.empty() ? "" : " that --opt-tool can run") +
          " matches '" + text + "'; see `regionfuzz list`");
  }
  for (const Subject *subject : chosen)
    settings.targets.push_back({subject});
  if (!options::pipeline.getNumOccurrences())
    return Error::success();
  return settings.makeTarget(options::pipeline)
      .moveInto(settings.targets.emplace_back());
}

static Expected<Findings> loadBaseline() {
  if (options::noBaseline && !options::baseline.empty())
    return createStringError("--baseline and --no-baseline exclude each other");
  if (!options::baseline.empty())
    return loadFindings(options::baseline);
  SmallString<128> folder(sys::path::parent_path(
      sys::fs::getMainExecutable("regionfuzz", nullptr)));
  sys::path::append(folder, REGIONFUZZ_BASELINE_FROM_BIN);
  bool isNeeded = !options::noBaseline && !options::generate && !options::run &&
                  !options::list;
  return isNeeded && sys::fs::exists(folder) ? loadFindings(folder)
                                             : Findings();
}

Expected<Settings> regionfuzz::setUp(Registry &registry) {
  Expected<std::shared_ptr<PassRunner>> runner =
      options::optTool.empty() ? createInProcessRunner()
                               : createOptToolRunner(options::optTool);
  if (!runner)
    return runner.takeError();
  registerDefaults(registry, *runner);
  registerJitTranslations(registry.getDialects());
  if (Error error = loadPlugins(registry))
    return error;

  Settings settings;
  settings.registry = &registry;
  auto completed = std::make_shared<StringMap<std::string>>();
  settings.makeTarget = [&registry, completed,
                         runner = *runner](StringRef text) -> Expected<Target> {
    std::string &pipeline = (*completed)[text];
    if (pipeline.empty())
      if (Error error = runner->complete(text).moveInto(pipeline))
        return error;
    return Target{registry.findSubject(pipeline == Pipeline().str()
                                           ? roundTripSubjectName
                                           : pipelineSubjectName),
                  pipeline};
  };
  if (Error error = chooseTargets(settings))
    return error;
  settings.profile = options::profile;
  if (!settings.profile.empty() &&
      none_of(registry.getGenerator().getProfiles(), [&](const auto &known) {
        return known.name == settings.profile;
      }))
    return createStringError("unknown profile '" + settings.profile +
                             "'; see `regionfuzz list`");
  settings.seed = options::seed;
  settings.ops = options::ifGiven(options::ops);
  if (settings.ops && (*settings.ops == 0 || *settings.ops > maxOps))
    return createStringError("--ops must lie between 1 and " + Twine(maxOps));
  settings.seconds = options::ifGiven(options::time);
  settings.timeout = options::ifGiven(options::timeout);
  settings.merging.folder = options::out;
  settings.merging.secondOpinion = differsUnderJit;
  if (Error error = loadBaseline().moveInto(settings.merging.baseline))
    return error;
  if (!options::out.empty()) {
    if (std::error_code error = sys::fs::create_directories(options::out);
        error || !sys::fs::is_directory(options::out))
      return createFileError(
          options::out,
          error ? error : make_error_code(std::errc::not_a_directory));
    removeLeftovers(options::out);
  }
  return settings;
}

Error regionfuzz::publish(const Results &results, json::Object extra) {
  // Standard output may be taken by one of the files.
  bool isTaken =
      is_contained({options::json.getValue(), options::junit.getValue(),
                    options::html.getValue(), options::output.getValue()},
                   "-");
  printTables(results, isTaken ? errs() : outs());
  json::Object summary = toJSON(results.summary, results.findings);
  for (auto &[key, value] : extra)
    summary[key] = std::move(value);
  auto write = [](const std::string &path, function_ref<std::string()> make) {
    return path.empty() ? Error::success() : writeAtomically(path, make());
  };
  Error error = write(options::json, [&] {
    return formatv("{0:2}\n", json::Value(std::move(summary))).str();
  });
  error =
      joinErrors(std::move(error),
                 write(options::junit, [&] { return writeJUnit(results); }));
  return joinErrors(std::move(error),
                    write(options::html, [&] { return writeHTML(results); }));
}

Expected<Results> regionfuzz::finish(Campaign &campaign, json::Object extra) {
  Results results = campaign.getResults();
  Error error = publish(results, std::move(extra));
  if (!campaign.merger.storeError.empty())
    error = joinErrors(std::move(error),
                       createStringError(campaign.merger.storeError));
  else if (!options::out.empty())
    error = joinErrors(std::move(error),
                       storeRun(options::out, makeRunName(), results));
  if (error)
    return error;
  return results;
}
