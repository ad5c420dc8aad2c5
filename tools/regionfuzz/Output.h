//===- Output.h - What the commands print and write -------------*- C++ -*-===//

#ifndef REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H
#define REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H

#include "lib/Engine/Engine.h"

namespace regionfuzz {

/// These print a line on standard error, with nothing that steers a terminal.
void say(const llvm::Twine &line);
void printError(const llvm::Twine &message);

/// Writes the files that the options ask for, and prints the tables. `extra`
/// goes into the JSON summary.
llvm::Error publish(const Results &results, llvm::json::Object extra = {});

/// Stores the run if it has a folder, and publishes it with `errors`.
llvm::Expected<Results> finish(Engine &campaign, llvm::json::Object extra = {},
                               std::vector<std::string> errors = {});

/// For an error that ends the command: prints it, and adds it to the JUnit
/// file.
void publishError(const std::string &message);

/// These return whether they found something to warn of, which is cause for
/// exit 3: a named subject that never fired, or no subject that did; and fewer
/// comparisons than `--min-compared`.
bool warnOfIdleSubjects(const Settings &settings, const Summary &summary);
bool warnOfFewComparisons(const Settings &settings, const Summary &summary);

} // namespace regionfuzz

#endif // REGIONFUZZ_TOOLS_REGIONFUZZ_OUTPUT_H
