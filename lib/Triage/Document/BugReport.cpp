//===- BugReport.cpp - A finding as commands and Markdown -----------------===//

#include "lib/System/Text.h"
#include "lib/Triage/Document/Diff.h"
#include "lib/Triage/Finding.h"

using namespace llvm;
using namespace regionfuzz;

static std::string spellAll(StringRef flag, ArrayRef<std::string> values) {
  std::string text;
  for (const std::string &value : values)
    text += " " + quoteForShell(flag.str() + value);
  return text;
}

static std::vector<std::string> listPluginFlags(const Toolchain &toolchain) {
  std::vector<std::string> flags;
  for (const std::string &path : toolchain.dialectPlugins)
    flags.push_back("--load-dialect-plugin=" + path);
  for (const std::string &path : toolchain.passPlugins)
    flags.push_back("--load-pass-plugin=" + path);
  return flags;
}

bool regionfuzz::needsOurOpt(const Finding &finding) {
  return finding.needsNest ||
         StringRef(finding.pipeline).contains("regionfuzz-");
}

std::vector<std::string> regionfuzz::getOptCommand(const Finding &finding) {
  const Toolchain &toolchain = finding.toolchain;
  std::vector<std::string> words = {toolchain.isProgram()  ? toolchain.program
                                    : needsOurOpt(finding) ? "regionfuzz-opt"
                                                           : "mlir-opt"};
  append_range(words, toolchain.isProgram() ? toolchain.arguments
                                            : listPluginFlags(toolchain));
  if (finding.needsUnregistered)
    words.emplace_back("--allow-unregistered-dialect");
  return words;
}

static std::string spellOpt(const Finding &finding) {
  return spellAll("", getOptCommand(finding)).substr(1);
}

std::string regionfuzz::describeToolchain(const Finding &finding) {
  const Toolchain &toolchain = finding.toolchain;
  return (toolchain.isBuiltIn() ? "" : spellOpt(finding) + ", ") + "MLIR " +
         (toolchain.version.empty() ? "of an unknown version"
                                    : toolchain.version);
}

std::string regionfuzz::getCommand(const Finding &finding, StringRef file) {
  bool failsAlone =
      finding.kind == FaultKind::Crash || finding.kind == FaultKind::InvalidIR;
  if (failsAlone && !finding.pipeline.empty() && finding.againstFlags.empty())
    return formatv("{0} --run-reproducer {1}", spellOpt(finding), file);
  const Toolchain &toolchain = finding.toolchain;
  std::string flags = spellAll("", listPluginFlags(toolchain));
  if (toolchain.isProgram())
    flags += spellAll("--opt-tool=", toolchain.program) +
             spellAll("--opt-tool-arg=", toolchain.arguments);
  return formatv("regionfuzz replay --no-baseline{0}{1} {2}", flags,
                 spellAll("", finding.againstFlags), file);
}

/// Fences `text` with more backticks than it holds in a row.
static std::string fence(StringRef language, StringRef text) {
  std::string ticks = "```";
  while (text.contains(ticks))
    ticks += '`';
  return formatv("{0}{1}\n{2}\n{0}\n", ticks, language, text.rtrim());
}

static void writeCaveats(raw_ostream &out, const Finding &finding) {
  if (finding.reproduced == 0)
    out << "It depends on chance or on what the process has run before, so "
           "another pass of the same run may have corrupted the heap. Try "
           "valgrind or AddressSanitizer.\n";
  if (finding.signature.isPartial)
    out << "The case is not fully reduced.\n";
  if (!finding.unusual.empty())
    out << "The input is unusual: " << finding.unusual << ".\n";
  if (!finding.against.empty())
    out << "Compared with an older build: " << finding.against << ".\n";
  if (finding.kind == FaultKind::Miscompile)
    out << "The right values come from a reference interpreter.\n";
  if (!finding.lowering.empty())
    out << "The two were compared after a lowering, which may itself be wrong, "
           "or define what the original left undefined.\n";
  if (finding.needsNest)
    out << "The case needs ops of regionfuzz's `nest` dialect.\n";
}

std::string regionfuzz::writeBugReport(const Finding &finding) {
  std::string text;
  raw_string_ostream out(text);
  out << "# [mlir] " << escapeMarkup(getTitle(finding)) << "\n\n"
      << fence("", summarize(finding) + "\n\n" + finding.detail) << "\nWith "
      << describeToolchain(finding) << ", it happened in " << finding.reproduced
      << " of " << finding.attempts << " fresh runs.\n";
  if (finding.stock)
    out << "It may have been fixed since, so try it on main before you file "
           "it.\n";
  writeCaveats(out, finding);
  if (std::vector<std::string> leads = listLeads(finding); !leads.empty())
    out << "\n## Where to look\n\n" << fence("", join(leads, "\n"));
  if (!finding.nearest.empty())
    out << "\nIf it has the cause of one of those, add it to that issue, and "
           "open no other.\n";
  out << "\n## To reproduce\n\n" << fence("sh", finding.testCommands);
  if (!finding.testOutput.empty())
    out << '\n' << fence("", finding.testOutput);
  if (!finding.testCaveat.empty())
    out << "\nThese commands do not pin the fault down: " << finding.testCaveat
        << ". This one shows it:\n\n"
        << fence("sh", getCommand(finding, "case.mlir"));
  out << "\n`test.mlir` is also a lit test:\n\n" << fence("mlir", finding.test);
  const std::string &before =
      finding.shown.empty() ? finding.reduced : finding.shown;
  if (!finding.after.empty())
    out << "\n## Before and after\n\n"
        << fence("diff", diffCases(before, finding.after));
  else if (!finding.shown.empty())
    out << "\n## In the program's own syntax\n\n" << fence("mlir", before);
  out << "\nA fuzzer, regionfuzz, found and reduced this case.\n";
  return toPrintable(text);
}
