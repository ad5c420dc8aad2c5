//===- Main.cpp - The regionfuzz program ----------------------------------===//

#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Setup.h"

using namespace llvm;
using namespace regionfuzz;

/// The first signal ends a run with its summary, and a later one at once.
static void stopOnInterrupt() {
  struct sigaction action = {};
  action.sa_handler = [](int number) {
    static time_t first = time(nullptr);
    isInterrupted = 1;
    // `timeout` and `sudo` can deliver one interrupt twice.
    if (number == SIGINT && time(nullptr) - first > 1)
      _exit(128 + SIGINT);
  };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A file that grows past its limit is a failed write like any other.
  signal(SIGXFSZ, SIG_IGN);
}

static Expected<ExitCode> runCommand() {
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
    Expected<Settings> settings = setUp(registry);
    if (!settings)
      return settings.takeError();
    stopOnInterrupt();
    return run(*settings);
  }
  return createStringError("expected a command; see `regionfuzz --help`");
}

int main(int argc, char **argv) {
  if (!options::parse(argc, argv))
    return BadInput;
  Expected<ExitCode> code = runCommand();
  if (code)
    return *code;
  outs().flush();
  printError(toString(code.takeError()));
  return BadInput;
}
