//===- Crash.cpp - What tells one crash from another ----------------------===//

#include "lib/Core/Crash.h"
#include "lib/Core/CaseText.h"
#include "lib/System/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <csignal>
#include <cstring>
#include <set>

using namespace llvm;
using namespace regionfuzz;

static constexpr size_t shownFrames = 24, shownMessageBytes = 4000;

std::string regionfuzz::describeSignal(int number) {
  // A bad address raises SIGSEGV or SIGBUS by chance, so they count as one.
  return strsignal(number == SIGBUS ? SIGSEGV : number);
}

std::string regionfuzz::describeExit(int code) {
  return "exits with " + std::to_string(code);
}

std::string regionfuzz::getPlainName(StringRef function) {
  std::string name;
  int depth = 0;
  for (char letter : dropAnonymousNamespaces(function)) {
    if (depth == 0 && letter == '(')
      return name;
    if (depth == 0 && letter == ' ' && !StringRef(name).ends_with("operator"))
      name.clear();
    else if (letter == '<' || letter == '>')
      depth += letter == '<' ? 1 : -1;
    else if (depth == 0)
      name += letter;
  }
  return name;
}

bool regionfuzz::isInfrastructure(const Frame &frame) {
  static const Regex system(
      "^(lib(c|m|stdc\\+\\+|c\\+\\+|gcc_s|pthread|LLVM|[a-z]+san|"
      "clang_rt)[.-]|ld-|linux-vdso)");
  static const Regex core(
      "^(llvm::|std::|regionfuzz::|__|_start$|main$|operator |(m|c|re)alloc$|"
      "free$|mem(cpy|move|set)$|mlir::(detail|Op|OpTrait)::|"
      "mlir::(Op[A-Z][A-Za-z]*|Operation[A-Za-z]*|Value[A-Za-z]*|"
      "Block[A-Za-z]*|Region|RegisteredOperationName|[A-Za-z]*Type|[A-Za-z]*"
      "Attr|Attribute|"
      "[A-Za-z]*Builder|[A-Za-z]*Rewriter[A-Za-z]*|[A-Za-z]*Range|"
      "Pattern[A-Za-z]*|Affine(Map|Expr)|DominanceInfo|StorageUniquer|"
      "MLIRContext|Pass[A-Za-z]*)::|"
      "mlir::(apply[A-Za-z]*|walkAndApplyPatterns|getConstantIntValue|"
      "getAsOpFoldResult|MlirOptMain|splitAndProcessBuffer)$)|"
      "::(build|create)$");
  std::string name = getPlainName(frame.function);
  return name.empty() || system.match(frame.module) || core.match(name);
}

static std::string findCrashSite(ArrayRef<Frame> frames) {
  std::vector<std::string> names;
  for (const Frame &frame : frames)
    if (!isInfrastructure(frame))
      names.push_back(getPlainName(frame.function));
  // A stack that overflowed ends anywhere in its cycle of calls.
  std::set<std::string> cycle;
  for (const std::string &name : names)
    if (count(names, name) > 8)
      cycle.insert(name);
  if (!cycle.empty())
    return "endless recursion of " + join(cycle, ", ");
  return names.empty() ? "" : names.front();
}

std::string regionfuzz::findEntry(ArrayRef<Frame> frames) {
  for (const Frame &frame : reverse(frames))
    if (!isInfrastructure(frame))
      return getPlainName(frame.function);
  return "";
}

/// Returns the first group of `pattern` in `text`, or "".
static StringRef capture(StringRef pattern, StringRef text) {
  SmallVector<StringRef> groups;
  return Regex(pattern, Regex::Newline).match(text, &groups) ? groups[1] : "";
}

static std::string findSanitizerReport(StringRef messages) {
  if (StringRef what = messages.split(": runtime error: ").second;
      !what.empty())
    return "UndefinedBehaviorSanitizer: " +
           normalizeDiagnostic(what.split(':').first);
  // A leak is reported at the end of a run that went well.
  size_t start = messages.find("Sanitizer: ");
  return start == StringRef::npos || messages.contains("LeakSanitizer")
             ? ""
             : capture("([A-Za-z]+Sanitizer: [A-Za-z-]+)",
                       messages.substr(start - std::min<size_t>(start, 20)))
                   .str();
}

bool regionfuzz::holdsSanitizerReport(StringRef messages) {
  return !findSanitizerReport(messages).empty();
}

static std::string findSymptom(StringRef ending, StringRef messages) {
  // The text of an assertion is source code, so nothing in it varies.
  if (StringRef text = capture("(Assertion .* failed)", messages);
      !text.empty())
    return text.str();
  if (StringRef file = capture("UNREACHABLE executed at ([^:]*)", messages);
      !file.empty())
    return formatv("unreachable code in {0}: {1}", sys::path::filename(file),
                   capture("^(.*)\nUNREACHABLE executed", messages));
  if (StringRef text = capture("(LLVM ERROR: .*)", messages); !text.empty())
    return normalizeDiagnostic(text);
  std::string report = findSanitizerReport(messages);
  return report.empty() ? ending.str() : report;
}

Crash regionfuzz::describeCrash(StringRef ending, ArrayRef<Frame> frames,
                                StringRef messages) {
  messages = messages.take_back(16 * shownMessageBytes).trim();
  Crash crash = {findSymptom(ending, messages), findCrashSite(frames),
                 findEntry(frames), ending.str()};
  for (const Frame &frame : frames.take_front(shownFrames))
    if (std::string name = getPlainName(frame.function);
        !name.empty() && !StringRef(name).starts_with("regionfuzz::"))
      crash.detail += "\n  in " + name;
  // The frames of a dump are shown above, without their addresses.
  messages = messages.split("PLEASE submit a bug report").first.rtrim();
  if (!messages.empty())
    crash.detail += "\n" + (holdsSanitizerReport(messages)
                                ? messages.take_front(shownMessageBytes)
                                : messages.take_back(shownMessageBytes))
                               .str();
  return crash;
}

std::vector<Frame> regionfuzz::parseStackDump(StringRef messages) {
  // "4  libMLIR.so 0x7f.. f(int) + 7", and "#4 0x7f.. in f(int) (my-opt+0x12)".
  static const Regex plain("^([0-9]+) +([^ ]+) +0x[0-9a-f]+ *(.*)$"),
      symbolized("^#([0-9]+) +0x[0-9a-f]+ +(in )?(.*) +\\(?([^ ()+]+)[^ ]*$");
  std::vector<Frame> frames;
  for (StringRef line : split(messages, '\n')) {
    SmallVector<StringRef> groups;
    line = line.split(" (BuildId:").first.trim();
    Frame frame;
    if (plain.match(line, &groups))
      frame = {groups[2].str(), groups[3].rsplit(" + ").first.str()};
    else if (symbolized.match(line, &groups))
      frame = {sys::path::filename(groups[4]).str(), groups[3].rtrim().str()};
    else
      continue;
    if (groups[1] == "0" && !frames.empty())
      break;
    frames.push_back(std::move(frame));
  }
  return frames;
}
