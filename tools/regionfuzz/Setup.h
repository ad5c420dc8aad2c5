//===- Setup.h - From options to settings -----------------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H

#include "lib/Campaign/Campaign.h"

namespace regionfuzz {

enum ExitCode {
  NothingNew = 0,
  NewFinding = 1,
  BadInput = 2,
  NothingChecked = 3
};

/// Fills `registry`, plugins included, and reads the options that commands
/// share.
llvm::Expected<Settings> setUp(Registry &registry);

/// Prints the tables, and writes the files that the options ask for. `extra`
/// goes into the JSON summary.
llvm::Error publish(const Results &results, llvm::json::Object extra = {});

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

/// Stores the run if it has a folder, and publishes it.
llvm::Expected<Results> finish(Campaign &campaign,
                               llvm::json::Object extra = {});

void printError(const llvm::Twine &message);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_SETUP_H
