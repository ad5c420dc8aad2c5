//===- Inspect.cpp - generate, run and list -------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Pipeline.h"
#include "lib/Runner/CaseFile.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Setup.h"

using namespace llvm;
using namespace regionfuzz;

Expected<ExitCode> regionfuzz::runGenerate(Settings &settings) {
  if (options::out.empty())
    return createStringError("generate needs --out");
  Worker worker(*settings.registry);
  Target plain = {settings.registry->findSubject(pipelineSubjectName),
                  Pipeline().str()};
  for (uint64_t index = 0; index < options::count && !isInterrupted; ++index) {
    bool hasSubject = settings.hasChosenTargets;
    Check check = makeCheck(
        settings,
        hasSubject ? settings.targets[index % settings.targets.size()] : plain,
        index);
    std::optional<std::string> text = printCase(worker, check);
    if (!text)
      return createStringError("the generator crashed on case " + Twine(index));
    if (Error error = writeAtomically(
            formatv("{0}/case-{1,0+6}.mlir", options::out, index),
            hasSubject ? formatCase(check, *text) : *text))
      return error;
  }
  return NothingNew;
}

namespace {

struct Printout {
  ExitCode code = BadInput;
  std::string results = {}, message = {};
  auto fields() { return std::tie(code, results, message); }
};

} // namespace

static Printout interpret(Workbench &bench, const std::string &ir) {
  mlir::OwningOpRef<mlir::ModuleOp> module =
      parseUnverified(ir, &bench.context);
  std::string name = options::entry.empty()
                         ? "main"
                         : StringRef(options::entry).ltrim('@').str();
  auto entry = module->lookupSymbol<mlir::func::FuncOp>(name);
  auto entries = filter_to_vector(
      module->getOps<mlir::func::FuncOp>(),
      [](mlir::func::FuncOp function) { return function.isPublic(); });
  if (!entry && options::entry.empty() && entries.size() == 1)
    entry = entries.front();
  if (!entry || entry.isExternal())
    return {.message = "no function @" + name +
                       " with a body; choose one with --entry"};
  std::optional<interp::Input> input = interp::getPinnedInput(entry);
  if (!input)
    return {.message = formatv("each argument of @{0} needs a value, such as "
                               "{{regionfuzz.value = 3 : i32}",
                               entry.getName())};
  // Fuel is what bounds the run.
  bench.board.enter(Board::Phase::Harness, /*seconds=*/120);
  interp::Outcome outcome =
      interp::Interpreter(*module).run(entry, *input, {.fuel = 100'000'000});
  if (!outcome.isDefined() || outcome.aborted)
    return {outcome.ending == interp::Ending::Inconclusive ? NothingChecked
                                                           : NewFinding,
            "", toString(outcome)};
  Printout printout = {NothingNew};
  raw_string_ostream stream(printout.results);
  interp::printResults(outcome, stream);
  return printout;
}

Expected<ExitCode> regionfuzz::runInterpreter(Settings &settings) {
  if (options::paths.size() != 1)
    return createStringError("run needs one file");
  Worker worker(*settings.registry);
  ExitCode worst = NothingNew;
  for (const StoredCase &stored :
       readCaseFile(worker, options::paths.front())) {
    if (!stored.error.empty())
      return createStringError(stored.error);
    Printout printout =
        worker.call(interpret, stored.ir)
            .value_or(Printout{NothingChecked, "",
                               "inconclusive: out of time or memory"});
    if (printout.code == BadInput)
      return createStringError(stored.place + ": " + printout.message);
    outs() << printout.results;
    if (!printout.message.empty())
      errs() << stored.place << ": " << printout.message << '\n';
    worst = std::max(worst, printout.code);
  }
  return worst;
}

Expected<ExitCode> regionfuzz::runList(Settings &settings) {
  auto show = [](StringRef name, StringRef summary) {
    outs() << formatv("  {0,-42}{1}\n", name, summary);
  };
  outs() << "subjects:\n";
  for (const Target &target : settings.targets)
    show(target.subject->getInfo().name, target.subject->getInfo().summary);
  outs() << "\nproperties:\n";
  show("survives", "The subject does not crash");
  show("terminates", "The subject keeps to the limits on time and memory");
  for (const Property &property : settings.registry->getProperties())
    show(property.name, property.summary);
  outs() << "\nprofiles:\n";
  for (const Generator::Profile &profile :
       settings.registry->getGenerator().getProfiles())
    show(profile.name, profile.summary);
  return NothingNew;
}
