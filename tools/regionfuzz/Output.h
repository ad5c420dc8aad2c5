//===- Output.h - What the commands print and write -------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H

#include "lib/Engine/Engine.h"
#include "lib/Engine/Policy.h"

namespace regionfuzz {

/// These print a line on standard error, with nothing that steers a terminal.
void say(const llvm::Twine &line);
void printError(const llvm::Twine &message);

/// Returns the policy of a command. Only a gate fails on findings, and has a
/// default for `--min-compared`.
Policy makePolicy(const Settings &settings, Policy::Claim claim, bool isGate);

/// Writes the files that the options ask for, prints the tables, and returns
/// the exit code that `policy` gives. `extra` goes into the JSON summary.
llvm::Expected<int> publish(const Results &results, const Policy &policy,
                            llvm::json::Object extra = {});
bool hasPublished();

/// Returns the results of `engine`, which it also stores if there is `--out`.
Results finish(Engine &engine);

/// Makes the JUnit file say that the run has not ended, so that a kill cannot
/// leave the green file of an earlier run.
void invalidateJUnit();

/// For an error that ends the command: prints it, and adds it to the JUnit
/// file.
void publishError(const std::string &message);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H
