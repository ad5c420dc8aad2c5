//===- OldPlugin.cpp - The build that --against names ---------------------===//

#include "lib/Executor/OptProgram.h"
#include "lib/Harness/Defaults.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;
using namespace regionfuzz;

bool regionfuzz::isPluginPath(StringRef path) {
  return path.ends_with(".so") || path.rsplit('/').second.contains(".so.");
}

/// Returns the arguments that load the plugin `old` in place of the one that
/// `arguments` load.
static Expected<std::vector<std::string>>
replacePlugin(std::vector<std::string> arguments, StringRef old) {
  SmallString<128> path;
  if (std::error_code error = sys::fs::real_path(old, path))
    return createFileError(old, error);
  std::set<std::string> plugins;
  for (std::string &argument : arguments) {
    auto [flag, value] = StringRef(argument).split('=');
    if (!flag.ends_with("-plugin") || value.empty())
      continue;
    plugins.insert(value.str());
    argument = (flag + "=" + path).str();
  }
  if (plugins.size() != 1)
    return createStringError("--against names a plugin, so exactly one must be "
                             "under test; or name the old *-opt program");
  return arguments;
}

Expected<Toolchain> regionfuzz::findOldBuild(const Toolchain &toolchain) {
  std::string program = options::against;
  std::vector<std::string> arguments;
  if (isPluginPath(program)) {
    arguments = toolchain.arguments;
    if (!toolchain.isProgram()) {
      arguments = {optCommand.str()};
      for (const std::string &path : options::dialectPlugins)
        arguments.push_back("--load-dialect-plugin=" + path);
      for (const std::string &path : options::passPlugins)
        arguments.push_back("--load-pass-plugin=" + path);
    }
    if (Error error = replacePlugin(arguments, program).moveInto(arguments))
      return error;
    program = toolchain.isProgram()
                  ? toolchain.program
                  : sys::fs::getMainExecutable("regionfuzz", nullptr);
  }
  append_range(arguments, options::againstArguments);
  Expected<Toolchain> old = probeProgram(program, arguments);
  if (old)
    old->isOld = true;
  return old;
}

int regionfuzz::runAsOpt(int argc, char **argv, const Host &host) {
  Registry registry;
  registerDefaults(registry, Toolchain());
  if (host.extend)
    host.extend(registry);
  argv[1] = argv[0];
  return mlir::asMainReturnCode(mlir::MlirOptMain(
      argc - 1, argv + 1, "regionfuzz as mlir-opt\n", registry.getDialects()));
}
