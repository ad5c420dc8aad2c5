//===- BugReport.cpp - A finding as commands and Markdown -----------------===//

#include "lib/System/Text.h"
#include "lib/Triage/Finding.h"

using namespace llvm;
using namespace regionfuzz;

static std::string spellAll(StringRef flag, ArrayRef<std::string> values) {
  std::string text;
  for (const std::string &value : values)
    text += " " + quoteForShell(flag.str() + value);
  return text;
}

static std::string spellPlugins(const Toolchain &toolchain) {
  return spellAll("--load-dialect-plugin=", toolchain.dialectPlugins) +
         spellAll("--load-pass-plugin=", toolchain.passPlugins);
}

/// Whether only regionfuzz-opt has the dialect or the pass of the case.
static bool needsOurOpt(const Finding &finding) {
  return finding.needsNest ||
         StringRef(finding.pipeline).contains("regionfuzz-");
}

/// Returns the finding's *-opt program, with what it needs to read the case.
static std::string spellOpt(const Finding &finding) {
  const Toolchain &toolchain = finding.toolchain;
  return (toolchain.isProgram()
              ? quoteForShell(toolchain.program) +
                    spellAll("", toolchain.arguments)
              : (needsOurOpt(finding) ? "regionfuzz-opt" : "mlir-opt") +
                    spellPlugins(toolchain)) +
         (finding.needsUnregistered ? " --allow-unregistered-dialect" : "");
}

std::string regionfuzz::getCommand(const Finding &finding, StringRef file) {
  bool failsAlone =
      finding.kind == FaultKind::Crash || finding.kind == FaultKind::InvalidIR;
  if (failsAlone && !finding.pipeline.empty())
    return formatv("{0} --run-reproducer {1}", spellOpt(finding), file);
  const Toolchain &toolchain = finding.toolchain;
  std::string flags = spellPlugins(toolchain);
  if (toolchain.isProgram())
    flags += spellAll("--opt-tool=", toolchain.program) +
             spellAll("--opt-tool-arg=", toolchain.arguments);
  return formatv("regionfuzz replay --no-baseline{0} {1}", flags, file);
}

/// Fences `text` with more backticks than it holds in a row.
static std::string fence(StringRef language, StringRef text) {
  std::string ticks = "```";
  while (text.contains(ticks))
    ticks += '`';
  return formatv("{0}{1}\n{2}\n{0}\n", ticks, language, text.rtrim());
}

std::string regionfuzz::writeBugReport(const Finding &finding) {
  std::string text;
  raw_string_ostream out(text);
  out << "# [mlir] " << getFaultKindName(finding.kind) << " in `"
      << finding.pass << "`\n\n"
      << fence("", summarize(finding) + "\n\n" + finding.detail) << "\nMLIR "
      << (finding.toolchain.version.empty() ? "of an unknown version"
                                            : finding.toolchain.version)
      << ". It happened in " << finding.reproduced << " of " << finding.attempts
      << " fresh runs.\n";
  if (finding.reproduced == 0)
    out << "It depends on chance or on what the process has run before; try "
           "valgrind or AddressSanitizer.\n";
  if (finding.signature.isPartial)
    out << "The case is not fully reduced.\n";
  if (!finding.against.empty())
    out << "Compared with an older build: " << finding.against << ".\n";
  if (finding.kind == FaultKind::Miscompile)
    out << "The values come from a reference interpreter. Under MLIR's JIT the "
           "difference is: "
        << finding.jit << ".\n";
  if (!finding.lowering.empty())
    out << "The two were compared after a lowering, which may itself be wrong, "
           "or define what the original left undefined.\n";
  if (finding.needsNest)
    out << "The case needs ops of regionfuzz's `nest` dialect.\n";
  std::string command = getCommand(finding, "case.mlir");
  // A maintainer has mlir-opt, and sees a wrong result in its output.
  if (!finding.pipeline.empty() && !needsOurOpt(finding))
    command = formatv(finding.kind == FaultKind::RoundTrip
                          ? "{0} case.mlir | {0}"
                          : "{0} --run-reproducer case.mlir",
                      spellOpt(finding));
  out << "\n## Command\n\n"
      << fence("sh", command) << "\n## Before (`case.mlir`)\n\n"
      << fence("mlir", finding.shown.empty() ? finding.reduced : finding.shown);
  if (!finding.after.empty())
    out << "\n## After\n\n" << fence("mlir", finding.after);
  out << "\nA fuzzer, regionfuzz, found and reduced this case.\n";
  return toPrintable(text);
}
