//===- LitScript.h - The commands of a lit test -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CASES_LITSCRIPT_H
#define REGIONFUZZ_LIB_CASES_LITSCRIPT_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace regionfuzz {

/// One program of a shell pipe, with its quotes removed.
struct ShellCommand {
  std::vector<std::string> words;
  /// The files after `<` and `>`.
  std::string input, output;
  /// Its standard input is the output of the command before it.
  bool isPiped = false;
};

/// A RUN line with its continuations, after all substitutions.
struct ScriptLine {
  unsigned number = 0;
  std::vector<ShellCommand> commands;
  /// Why it cannot be read, if so.
  std::string error;
};

/// `%s` stays as it is, and so does any substitution that only a lit
/// configuration defines. `%S` and `%p` become `folder`.
std::vector<ScriptLine> parseLitScript(llvm::StringRef text,
                                       llvm::StringRef folder);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CASES_LITSCRIPT_H
