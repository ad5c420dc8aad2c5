//===- Setup.h - From options to settings -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H

#include "lib/Engine/Sources/Seeds.h"

namespace regionfuzz {

enum ExitCode {
  NothingNew = 0,
  NewFinding = 1,
  BadInput = 2,
  NothingChecked = 3
};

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

/// See ExamineOptions::isStock.
bool isStockFault(const Fault &fault);

/// Where plugins are loaded, this program answers isStockFault in a process
/// without them, which it starts with this argument.
inline constexpr llvm::StringLiteral stockCheckArgument = "--stock-check";
int serveStockCheck();

/// The commands. An error is wrong usage or unreadable input.
llvm::Expected<ExitCode> runCheck(Settings &settings);
llvm::Expected<ExitCode> runFuzz(Settings &settings);
llvm::Expected<ExitCode> runReplay(Settings &settings);
llvm::Expected<ExitCode> runReduce(Settings &settings);
llvm::Expected<ExitCode> runTriage(Settings &settings);
llvm::Expected<ExitCode> runReport(Settings &settings);
llvm::Expected<ExitCode> runGenerate(Settings &settings);
llvm::Expected<ExitCode> runInterpreter(Settings &settings);
llvm::Expected<ExitCode> runList(Settings &settings);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
