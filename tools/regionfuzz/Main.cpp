//===- Main.cpp - From the command line to the exit code ------------------===//

#include "regionfuzz/Harness/Main.h"
#include "lib/System/Deadline.h"
#include "lib/System/Process.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Output.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

static Expected<int> runCommand(const Host &host) {
  if (options::accept)
    return runAccept();
  const std::pair<cl::SubCommand &, Expected<int> (*)(Settings &)> commands[] =
      {{options::check, runCheck},       {options::fuzz, runFuzz},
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

/// Each worker would otherwise bind the symbols that it uses anew, which is a
/// third of the cost of starting one. Only a new process can be told not to.
static void restartWithSymbolsBound(char **argv) {
  constexpr char variable[] = "LD_BIND_NOW", ownValue[] = "regionfuzz";
  if (const char *value = getenv(variable)) {
    // The programs that we start are better off without it.
    if (StringRef(value) == ownValue)
      unsetenv(variable);
    return;
  }
  setenv(variable, ownValue, /*replace=*/1);
  execv(sys::fs::getMainExecutable(argv[0], nullptr).c_str(), argv);
  unsetenv(variable);
}

int regionfuzz::runCommandLine(int argc, char **argv, const Host &host) {
  if (argc > 1 && argv[1] == optCommand)
    return runAsOpt(argc, argv, host);
  stopOnSignals();
  enableWaitingForChildren();
  // A closed pipe, or a file past its limit, is a failed write like any other.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  if (!options::parse(argc, argv))
    return BadInput;
  // The `main` of a project may do what must not be done twice.
  if (host.isStock && (options::check || options::fuzz || options::triage))
    restartWithSymbolsBound(argv);
  if (std::optional<double> seconds = options::ifGiven(options::time))
    setDeadline(getTime() + *seconds);

  invalidateJUnit();
  Expected<int> result = runCommand(host);
  int code = result ? *result : BadInput;
  if (Error error = joinErrors(result.takeError(), flushStandardOutput())) {
    publishError(toString(std::move(error)));
    code = BadInput;
  }
  consumeError(flushStandardOutput());
  errs().clear_error();
  // A signal may also end a command before it has results to judge.
  return getStopSignal() && !options::fuzz &&
                 (!hasPublished() || code == BadInput)
             ? 128 + getStopSignal()
             : code;
}

int regionfuzz::regionfuzzMain(int argc, char **argv,
                               const mlir::DialectRegistry &dialects,
                               llvm::function_ref<void(Registry &)> extend) {
  auto addAll = [&](Registry &registry) {
    dialects.appendTo(registry.getDialects());
    if (extend)
      extend(registry);
  };
  return runCommandLine(argc, argv, {.extend = addAll});
}
