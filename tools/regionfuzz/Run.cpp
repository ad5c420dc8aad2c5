//===- Run.cpp - The command run ------------------------------------------===//

#include "lib/Cases/CaseFile.h"
#include "lib/Core/CaseText.h"
#include "lib/Runner/Limits.h"
#include "regionfuzz/Interpreter/Interpreter.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Printing.h"
#include "tools/regionfuzz/Setup.h"

using namespace llvm;
using namespace regionfuzz;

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
  auto entry = module->lookupSymbol<mlir::FunctionOpInterface>(name);
  auto entries =
      filter_to_vector(module->getOps<mlir::FunctionOpInterface>(),
                       [](mlir::FunctionOpInterface function) {
                         return function.isPublic() && !function.isExternal();
                       });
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
  bench.shared.watchdog.enter(Watchdog::Phase::Harness, limits::interpretation);
  interp::Outcome outcome = interp::Interpreter(*module).run(
      entry, *input, {.fuel = 100'000'000, .followsAddresses = options::print});

  Printout printout = {Green};
  raw_string_ostream stream(printout.results);
  if (options::print)
    for (const interp::ExternalCall &call : outcome.calls)
      printAsRunner(call, stream);
  if (outcome.isDefined() && !outcome.aborted) {
    interp::printResults(outcome, stream);
  } else {
    printout.code = outcome.ending == interp::Ending::Inconclusive
                        ? TooLittleChecked
                        : NewFinding;
    printout.message = toString(outcome);
  }
  return printout;
}

Expected<int> regionfuzz::runInterpreter(Settings &settings) {
  if (options::paths.size() != 1)
    return createStringError("run needs one file");
  Worker worker(*settings.registry);
  ExitCode worst = Green;
  for (const StoredCase &stored :
       readCaseFile(worker, options::paths.front())) {
    if (!stored.error.empty())
      return createStringError(stored.error);
    Printout printout =
        worker.call(interpret, stored.ir)
            .value_or(Printout{TooLittleChecked, "",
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
