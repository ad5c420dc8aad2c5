//===- Seeds.cpp - A project's tests, ready to be mutated -----------------===//

#include "lib/Engine/Sources/Seeds.h"
#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Core/Script.h"
#include "lib/Engine/Sources/FileSource.h"
#include "lib/Executor/OptProgram.h"
#include "lib/System/Deadline.h"
#include "llvm/Support/FileSystem.h"

using namespace mlir;
using namespace regionfuzz;

/// It works for the ops of a dialect that is not loaded, too.
static StringAttr getSymbolName(Operation &op) {
  StringRef key = SymbolTable::getSymbolAttrName();
  auto properties =
      dyn_cast_or_null<DictionaryAttr>(op.getPropertiesAsAttribute());
  return properties && properties.contains(key)
             ? properties.getAs<StringAttr>(key)
             : op.getAttrOfType<StringAttr>(key);
}

static bool isDefinedFunction(Operation &op) {
  return getSymbolName(op) && op.getNumRegions() == 1 &&
         !op.getRegion(0).empty() &&
         (isa<FunctionOpInterface>(op) ||
          op.getName().getStringRef().ends_with("func"));
}

/// Returns a case for each function, so that one which a pass declines or which
/// does not lower leaves the others usable.
static std::vector<std::string> splitFunctions(Workbench &bench,
                                               const std::string &ir) {
  OwningOpRef<ModuleOp> module = parseUnverified(ir, &bench.context);
  Block &body = *module->getBody();
  // A script may count on all the ops that it matches.
  if (llvm::count_if(body, isDefinedFunction) < 2 ||
      llvm::any_of(llvm::make_pointer_range(body), isScript))
    return {ir};
  llvm::DenseMap<StringAttr, Operation *> symbols;
  SmallVector<Operation *> unnamed;
  for (Operation &op : body)
    if (StringAttr name = getSymbolName(op))
      symbols[name] = &op;
    else
      unnamed.push_back(&op);

  std::vector<std::string> parts;
  for (Operation &function : llvm::make_filter_range(body, isDefinedFunction)) {
    llvm::SetVector<Operation *> needed(unnamed.begin(), unnamed.end());
    needed.insert(&function);
    for (size_t next = 0; next < needed.size(); ++next)
      gen::walkSymbolUses(needed[next], [&](StringAttr name) {
        if (Operation *symbol = symbols.lookup(name))
          needed.insert(symbol);
      });
    SmallVector<Operation *> ordered = needed.takeVector();
    llvm::sort(ordered, [](Operation *a, Operation *b) {
      return a->isBeforeInBlock(b);
    });
    OwningOpRef<ModuleOp> part = module->cloneWithoutRegions();
    OpBuilder builder =
        OpBuilder::atBlockEnd(&part->getBodyRegion().emplaceBlock());
    IRMapping mapping;
    for (Operation *op : ordered)
      builder.clone(*op, mapping);
    if (!verifiesQuietly(*part))
      return {ir};
    parts.push_back(toGenericText(*part));
  }
  return parts;
}

static std::string complainOf(Workbench &bench, const std::string &text) {
  FirstError error(&bench.context);
  parseUnverified(text, &bench.context);
  return error.message;
}

/// A parser that meets an unknown keyword lists those that it knows.
static void completeEnums(Worker &worker, const Toolchain &toolchain,
                          std::vector<gen::Enum> &enums) {
  for (gen::Enum &entry : enums) {
    std::string text = "module attributes {a.b = " + entry.probe + "} {}";
    std::string complaint = worker.call(complainOf, text).value_or("");
    if (complaint.empty() && toolchain.isProgram() && !isTimeUp())
      complaint = OptProgram(toolchain).collectDiagnostics(text);
    gen::addListedCases(complaint, entry);
  }
}

namespace {

class Loader {
public:
  Loader(const Settings &settings, bool usesOwnTargets)
      : settings(settings), usesOwnTargets(usesOwnTargets),
        worker(*settings.registry) {}

  void addFile(const std::string &path);

  const Settings &settings;
  bool usesOwnTargets;
  Worker worker;
  Seeds seeds;
  std::vector<Target> targets;

private:
  void addCase(const StoredCase &stored);
  size_t addTarget(Target target);
  void skip(const std::string &reason) {
    if (reasons.insert(reason).second)
      seeds.skipped.push_back(reason);
  }

  llvm::StringMap<size_t> targetPositions;
  llvm::StringSet<> reasons;
};

} // namespace

size_t Loader::addTarget(Target target) {
  if (usesOwnTargets && !target.pipeline.empty())
    target.name = target.pipeline;
  auto [entry, isNew] =
      targetPositions.try_emplace(target.getName(), targets.size());
  if (isNew) {
    targets.push_back(target);
    seeds.byTarget.emplace_back();
  }
  return entry->second;
}

void Loader::addCase(const StoredCase &stored) {
  if (!stored.error.empty())
    return skip(stored.error);
  std::vector<Target> own = settings.targets;
  if (usesOwnTargets) {
    llvm::Expected<FileTasks> listed = listTasks(settings, stored);
    if (!listed)
      return skip(stored.place + ": " + toString(listed.takeError()));
    for (const std::string &line : listed->skippedLines)
      skip(line);
    own.clear();
    for (const Task &task : listed->tasks)
      own.push_back(task.target);
    // That subject runs in this process, and so says nothing of the program.
    if (settings.toolchain.isProgram() &&
        std::erase_if(own, [](const Target &target) {
          return target.subject->getInfo().name == roundTripSubjectName;
        }))
      skip(StringRef(stored.place).rsplit(':').first.str() +
           ": a RUN line has no pass to test in the program");
  }
  if (own.empty())
    return;
  gen::collectEnums(stored.ir, seeds.enums);
  for (std::string &part : worker.call(splitFunctions, stored.ir)
                               .value_or(std::vector{stored.ir})) {
    for (const Target &target : own)
      seeds.byTarget[addTarget(target)].push_back(seeds.all.size());
    seeds.all.push_back({std::move(part), stored.expectsAllDialects});
  }
}

void Loader::addFile(const std::string &path) {
  if (isTimeUp())
    return;
  for (const StoredCase &stored : readCaseFile(
           worker, path, settings.toolchain, settings.triage.examining.against))
    addCase(stored);
}

llvm::Expected<Seeds> Seeds::load(Settings &settings,
                                  ArrayRef<std::string> paths,
                                  bool usesOwnTargets) {
  Loader loader(settings, usesOwnTargets);
  for (const std::string &path : paths)
    if (!llvm::sys::fs::exists(path))
      return llvm::createStringError(path + ": no such file or folder");
  for (const std::string &path : paths) {
    CaseListing listing = listCaseFiles(path);
    if (!listing.errors.empty())
      return llvm::createStringError(listing.errors.front());
    for (const std::string &file : listing.files)
      loader.addFile(file);
  }
  Seeds &seeds = loader.seeds;
  seeds.paths = paths;
  // Where cases are generated too, an empty corpus is no loss.
  if (seeds.all.empty() && settings.profile != corpusProfile &&
      (seeds.skipped.empty() || isTimeUp()))
    return std::move(seeds);
  if (seeds.all.empty())
    return llvm::createStringError(
        isTimeUp()
            ? "the time was up before a case of the corpus was read"
            : "none of the cases of the corpus can be used" +
                  (seeds.skipped.empty() ? "" : ": " + seeds.skipped.front()));
  completeEnums(loader.worker, settings.toolchain, seeds.enums);
  settings.targets = loader.targets;
  return std::move(seeds);
}
