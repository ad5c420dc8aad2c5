//===- Setup.h - From options to settings -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H

#include "lib/Engine/Policy.h"
#include "lib/Engine/Sources/Seeds.h"

namespace regionfuzz {

/// The program that the commands are a part of.
struct Host {
  /// It holds no code but MLIR's and ours.
  bool isStock = false;
  llvm::function_ref<void(Registry &)> extend = {};
};

/// Returns the exit code.
int runCommandLine(int argc, char **argv, const Host &host);

/// Fills `registry`, plugins included, and reads the options that commands
/// share.
llvm::Expected<Settings> setUp(Registry &registry, const Host &host);

/// Reads `--corpus`, and says what cannot be used. Where the user has chosen no
/// subject, those of the files become the targets.
llvm::Expected<Seeds> loadSeeds(Settings &settings);

/// Loads the plugins that the options name, and returns this process with them.
llvm::Expected<Toolchain> loadPlugins(Registry &registry);

bool isPluginPath(llvm::StringRef path);

/// Returns the build that `--against` names. `toolchain` is the one under test.
llvm::Expected<Toolchain> findOldBuild(const Toolchain &toolchain);

/// As the first argument, it makes this program an *-opt program, in which an
/// old plugin finds all that it was built against.
inline constexpr llvm::StringLiteral optCommand = "opt";
int runAsOpt(int argc, char **argv, const Host &host);

/// The commands, which return the exit code. An error is wrong usage or
/// unreadable input.
llvm::Expected<int> runCheck(Settings &settings);
llvm::Expected<int> runFuzz(Settings &settings);
llvm::Expected<int> runReplay(Settings &settings);
llvm::Expected<int> runReduce(Settings &settings);
llvm::Expected<int> runTriage(Settings &settings);
llvm::Expected<int> runReport(Settings &settings);
llvm::Expected<int> runAccept();
llvm::Expected<int> runGenerate(Settings &settings);
llvm::Expected<int> runInterpreter(Settings &settings);
llvm::Expected<int> runList(Settings &settings);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
