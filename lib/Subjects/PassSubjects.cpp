//===- PassSubjects.cpp - Each registered pass as a subject ---------------===//

#include "lib/Subjects/PassSubjects.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Core/Glob.h"
#include "lib/Core/Script.h"
#include "lib/Executor/Executor.h"
#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/Subjects/PassRegistration.h"
#include "lib/Subjects/PipelineSubject.h"
#include "lib/Subjects/Schedules/Schedules.h"
#include "lib/System/Files.h"
#include "mlir/Transforms/FoldUtils.h"
#include "llvm/ADT/StringExtras.h"
#include <unistd.h>

using namespace mlir;
using namespace regionfuzz;
using Stages = std::vector<Pipeline::Stage>;

namespace {

/// Draws the stages of pipelines for one toolchain.
class StageSource {
public:
  StageSource(const Tables &tables, Toolchain toolchain)
      : tables(tables), toolchain(std::move(toolchain)) {}

  /// Returns `pass` where it can run, with options.
  Pipeline::Stage draw(const RegisteredPass &pass, Random &random);

  /// For the catalogue's own text. An older program may lack a pass or an
  /// option; it then says so for each case.
  const Stages &complete(StringRef text);

  /// Whether this version of MLIR has all that the catalogue's `text` names.
  bool isAvailable(StringRef text);

  const Tables &tables;

private:
  bool takesList(const RegisteredPass &pass,
                 const RegisteredPass::Option &option);
  Toolchain toolchain;
  llvm::StringMap<Stages> completed;
  llvm::StringMap<bool> lists;
};

class PassSubject : public PipelineSubject {
public:
  PassSubject(SubjectInfo info, RegisteredPass pass,
              std::shared_ptr<StageSource> source)
      : PipelineSubject(std::move(info), source->tables, pass.name),
        pass(std::move(pass)), source(std::move(source)) {}

  std::string choosePipeline(Random &random) const override {
    Pipeline pipeline;
    if (const PassRow &row = tables.getPassRow(pass.name); !row.after.empty())
      if (std::string earlier = random.pick(row.after);
          source->isAvailable(earlier))
        pipeline.stages = source->complete(earlier);
    pipeline.stages.push_back(source->draw(pass, random));
    return pipeline.str();
  }

private:
  RegisteredPass pass;
  std::shared_ptr<StageSource> source;
};

/// One pass makes input for the next that no generator would.
class ChainSubject : public PipelineSubject {
public:
  ChainSubject(std::vector<RegisteredPass> passes,
               std::shared_ptr<StageSource> source)
      : PipelineSubject({.name = "mlir/chain",
                         .summary = "Two to four stock passes in a row",
                         .profile = "stock",
                         .weight = 4},
                        source->tables),
        passes(std::move(passes)), source(std::move(source)) {}

  std::string choosePipeline(Random &random) const override {
    Pipeline chain;
    for (int64_t left = random.between(2, 4); left > 0; --left)
      chain.stages.push_back(
          source->draw(passes[random.below(passes.size())], random));
    return chain.str();
  }

private:
  std::vector<RegisteredPass> passes;
  std::shared_ptr<StageSource> source;
};

/// Folders belong to no pass, and those of TOSA need cases of their own.
class TosaFoldersSubject : public PipelineSubject {
public:
  explicit TosaFoldersSubject(const Tables &tables)
      : PipelineSubject({.name = "mlir/tosa-folders",
                         .summary = "Canonicalization of TOSA",
                         .profile = "structured",
                         .shapes = {"tosa"},
                         .weight = 3,
                         .lowering = tosaLowering.str()},
                        tables) {}

  std::string choosePipeline(Random &) const override {
    return Pipeline{{{{}, canonicalizerName.str(), {}}}}.str();
  }
};

/// Leaves the work to the round-trip property.
class RoundTripSubject : public Subject {
public:
  RoundTripSubject()
      : Subject({.name = roundTripSubjectName.str(),
                 .summary = "Printing IR and parsing it back",
                 .profile = "stock",
                 .weight = 4}) {}

  std::string choosePipeline(Random &) const override {
    return Pipeline().str();
  }
  Verdict run(Trial &trial) const override {
    trial.promises.roundTrips = trial.answered = true;
    return Verdict::holds();
  }
};

/// A dialect conversion folds ops that a greedy driver would erase as dead.
class FoldSubject : public Subject {
public:
  FoldSubject()
      : Subject({.name = foldSubjectName.str(),
                 .summary = "The folder of each op, with no driver",
                 .profile = "stock",
                 .outOfReach = "mlir/canonicalize runs the same folders"}) {}

  Verdict run(Trial &trial) const override {
    OperationFolder folder(trial.after.getContext());
    trial.after.walk([&](Operation *op) {
      if (!op->hasTrait<OpTrait::ConstantLike>())
        (void)folder.tryToFold(op);
    });
    return Verdict::holds();
  }
};

} // namespace

const Stages &StageSource::complete(StringRef text) {
  auto [entry, isNew] = completed.try_emplace(text);
  if (isNew)
    entry->second =
        cantFail(Pipeline::parse(llvm::expectedToOptional(
                                     Executor::get(toolchain).complete(text))
                                     .value_or(text.str())))
            .stages;
  return entry->second;
}

bool StageSource::isAvailable(StringRef text) {
  return hasWholeCatalogue || toolchain.isProgram() ||
         !errorToBool(Executor::get(toolchain).complete(text).takeError());
}

/// The help does not tell a list from a single value, but the parser does.
bool StageSource::takesList(const RegisteredPass &pass,
                            const RegisteredPass::Option &option) {
  const std::string &value = option.values.front();
  std::string text =
      pass.name + "{" + option.name + "=" + value + "," + value + "}";
  auto [entry, isNew] = lists.try_emplace(text);
  // LLVM's parsers of options complain on standard error.
  if (isNew && !option.isText && value != "true")
    captureOutput(STDERR_FILENO, [&] {
      entry->second =
          !errorToBool(Executor::get(toolchain).complete(text).takeError());
    });
  return entry->second;
}

static bool isLeftToRegistration(const PassRow &row,
                                 const RegisteredPass::Option &option) {
  auto setsOption = [&](StringRef alternative) {
    return llvm::any_of(llvm::split(alternative, ' '), [&](StringRef setting) {
      return setting.split('=').first == option.name;
    });
  };
  StringRef purpose = StringRef(option.name).split('-').first;
  return !option.values.empty() &&
         !llvm::is_contained({"test", "print", "dump", "debug"}, purpose) &&
         llvm::none_of(
             row.undrawn,
             [&](StringRef glob) { return matchesGlob(glob, option.name); }) &&
         llvm::none_of(row.options, [&](ArrayRef<std::string> alternatives) {
           return llvm::any_of(alternatives, setsOption);
         });
}

Pipeline::Stage StageSource::draw(const RegisteredPass &pass, Random &random) {
  const PassRow &row = tables.getPassRow(pass.name);
  Pipeline::Stage stage = complete(pass.name).front();
  for (const std::vector<std::string> &alternatives : row.options)
    if (std::string setting = random.pick(alternatives);
        !setting.empty() && isAvailable(pass.name + "{" + setting + "}"))
      stage.options.push_back(setting);
  auto free = llvm::filter_to_vector(
      llvm::make_pointer_range(pass.options),
      [&](const auto *option) { return isLeftToRegistration(row, *option); });
  // Each set of options costs a pass manager, and defaults are what most users
  // run.
  random.shuffle(free);
  for (const RegisteredPass::Option *option :
       ArrayRef(free).take_front(random.pick({0, 0, 1, 1, 2}))) {
    std::string setting = option->name + "=" + random.pick(option->values);
    for (int more = random.below(3); more > 0 && takesList(pass, *option);
         --more)
      setting += "," + random.pick(option->values);
    stage.options.push_back(setting);
  }
  return stage;
}

static void addPassSubject(Registry &registry, StringRef prefix,
                           StringRef profile, const RegisteredPass &pass,
                           std::shared_ptr<StageSource> source) {
  const PassRow &row = registry.getTables().getPassRow(pass.name);
  registry.addSubject(std::make_unique<PassSubject>(
      SubjectInfo{.name = prefix.str() + pass.name,
                  .summary = pass.summary,
                  .profile = row.profile.empty() ? profile.str() : row.profile,
                  .weight = row.weight,
                  .outOfReach = row.outOfReach,
                  .lowering = row.lowering},
      pass, std::move(source)));
}

/// Those of the first registry of the process, which has no plugins yet.
static ArrayRef<RegisteredPass> getBuiltInPasses() {
  static const std::vector<RegisteredPass> passes = listRegisteredPasses(
      llvm::map_to_vector(getStockRows(), [](auto &row) { return row.name; }));
  return passes;
}

void regionfuzz::registerPassSubjects(Registry &registry,
                                      const Toolchain &toolchain) {
  for (const PassRow &row : getStockRows())
    registry.addPassRow(row);
  const Tables &tables = registry.getTables();
  auto source = std::make_shared<StageSource>(tables, toolchain);
  std::vector<RegisteredPass> chained;
  for (const RegisteredPass &pass : getBuiltInPasses()) {
    if (!isStockPass(pass.name) || pass.name == scriptPassName)
      continue;
    addPassSubject(registry, "mlir/", "stock", pass, source);
    const PassRow &row = tables.getPassRow(pass.name);
    // A chain should repeat in an mlir-opt that was built without tests.
    if (row.outOfReach.empty() && !StringRef(pass.name).starts_with("test-") &&
        !row.isLowering && row.lowering.empty() &&
        row.meaning == PassRow::Meaning::Kept &&
        (row.after.empty() || llvm::is_contained(row.after, "")))
      chained.push_back(pass);
  }
  registerScheduleSubjects(registry);
  registry.addSubject(std::make_unique<ChainSubject>(chained, source));
  registry.addSubject(std::make_unique<TosaFoldersSubject>(tables));
  registry.addSubject(std::make_unique<RoundTripSubject>());
  registry.addSubject(std::make_unique<FoldSubject>());
  registry.addSubject(std::make_unique<PipelineSubject>(
      SubjectInfo{pipelineSubjectName.str(),
                  "What --pass-pipeline or the case itself names"},
      tables));
}

void regionfuzz::registerPluginSubjects(Registry &registry,
                                        const Toolchain &toolchain) {
  auto source = std::make_shared<StageSource>(registry.getTables(), toolchain);
  for (const RegisteredPass &pass : listRegisteredPasses())
    if (llvm::none_of(getBuiltInPasses(), [&](const RegisteredPass &builtIn) {
          return builtIn.name == pass.name;
        }))
      addPassSubject(registry, "plugin/", "full", pass, source);
}

bool regionfuzz::hasOnlyStockPasses(StringRef text) {
  return llvm::all_of(
      cantFail(Pipeline::parse(text)).stages,
      [](const Pipeline::Stage &stage) { return isStockPass(stage.pass); });
}

std::vector<std::string> regionfuzz::listBareDrivers() {
  // No pattern has this label.
  std::string pass = canonicalizerName.str() + "{enable-patterns=none";
  return {"builtin.module(" + pass + "})",
          "builtin.module(" + pass +
              " top-down=false region-simplify=aggressive})"};
}
