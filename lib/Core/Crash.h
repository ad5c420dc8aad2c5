//===- Crash.h - What tells one crash from another --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_CRASH_H
#define REGIONFUZZ_LIB_CORE_CRASH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace regionfuzz {

/// A use of an erased value shows in ways that depend on the heap, so they
/// share a rule.
inline constexpr llvm::StringLiteral freedMemoryRule =
    "an erased value is still in use";

/// Starts the fatal error for a mistake in a user's generator row.
inline constexpr llvm::StringLiteral rowErrorStart = "the generator row '";

struct Frame {
  /// The file name of its library or program.
  std::string module;
  /// Demangled, and empty if it has no symbol.
  std::string function;
};

/// Returns the qualified name of a function, without its result type, template
/// arguments and parameters.
std::string getPlainName(llvm::StringRef function);

/// Whether `frame` is of MLIR's core or of the system. Broken IR can bring down
/// any of those, so such a frame says nothing of where a fault lies.
bool isInfrastructure(const Frame &frame);

struct Crash {
  /// The assertion, fatal error or sanitizer report, or else the signal or exit
  /// code. It holds nothing that varies between two cases of one fault.
  std::string symptom;
  /// The innermost function outside MLIR's core and the system, if known.
  std::string site;
  /// The outermost such function.
  std::string entry;
  /// For people.
  std::string detail;
};

/// These name the ways in which a process ends.
std::string describeSignal(int number);
std::string describeExit(int code);

/// `frames` start with the innermost. `messages` is standard error.
Crash describeCrash(llvm::StringRef ending, llvm::ArrayRef<Frame> frames,
                    llvm::StringRef messages);

/// Returns the outermost function of `frames` outside MLIR's core and the
/// system, or "". Only the outer frames of a hang are the same each time.
std::string findEntry(llvm::ArrayRef<Frame> frames);

/// Reads the first stack dump in `messages`, of LLVM or of a sanitizer.
std::vector<Frame> parseStackDump(llvm::StringRef messages);

/// A sanitizer may report, and then go on or exit as after a diagnostic.
bool holdsSanitizerReport(llvm::StringRef messages);

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_CRASH_H
