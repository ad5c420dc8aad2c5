//===- Main.cpp - From the command line to the exit code ------------------===//

#include "regionfuzz/Harness/Main.h"
#include "lib/System/Deadline.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"

using namespace llvm;
using namespace regionfuzz;

static Expected<ExitCode> runCommand(const Host &host) {
  const std::pair<cl::SubCommand &, Expected<ExitCode> (*)(Settings &)>
      commands[] = {
          {options::check, runCheck},       {options::fuzz, runFuzz},
          {options::replay, runReplay},     {options::reduce, runReduce},
          {options::triage, runTriage},     {options::report, runReport},
          {options::generate, runGenerate}, {options::run, runInterpreter},
          {options::list, runList}};
  for (const auto &[command, run] : commands) {
    if (!command)
      continue;
    Registry registry;
    Expected<Settings> settings = setUp(registry, host);
    if (!settings)
      return settings.takeError();
    return run(*settings);
  }
  return createStringError("expected a command; see `regionfuzz --help`");
}

/// A reader that has seen enough, such as `head`, is no error.
static Error flushStandardOutput() {
  outs().flush();
  std::error_code error = outs().error();
  outs().clear_error();
  return error && error != std::errc::broken_pipe
             ? createFileError("standard output", error)
             : Error::success();
}

int regionfuzz::runCommandLine(int argc, char **argv, const Host &host) {
  stopOnSignals();
  // A closed pipe, or a file past its limit, is a failed write like any other.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  if (!options::parse(argc, argv))
    return BadInput;
  if (std::optional<double> seconds = options::ifGiven(options::time))
    setDeadline(getTime() + *seconds);

  Expected<ExitCode> result = runCommand(host);
  int code = result ? *result : BadInput;
  if (Error error = joinErrors(result.takeError(), flushStandardOutput())) {
    publishError(toString(std::move(error)));
    code = BadInput;
  }
  consumeError(flushStandardOutput());
  errs().clear_error();
  // A signal is the ordinary end of a campaign.
  return getStopSignal() && !options::fuzz ? 128 + getStopSignal() : code;
}

int regionfuzz::regionfuzzMain(int argc, char **argv,
                               const mlir::DialectRegistry &dialects,
                               function_ref<void(Registry &)> extend) {
  auto addAll = [&](Registry &registry) {
    dialects.appendTo(registry.getDialects());
    if (extend)
      extend(registry);
  };
  return runCommandLine(argc, argv, {.extend = addAll});
}
