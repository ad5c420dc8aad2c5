//===- Finding.cpp - One fault, ready to be filed -------------------------===//

#include "lib/Triage/Finding.h"

using namespace llvm;
using namespace regionfuzz;

std::string regionfuzz::summarize(const Finding &finding) {
  SmallVector<std::string> parts;
  if (!finding.blame.empty())
    parts.push_back("in " + finding.blame);
  if (finding.property == "survives" || finding.kind == FaultKind::Hang)
    parts.insert(parts.begin(),
                 StringRef(finding.detail).split('\n').first.str());
  else
    parts.insert(parts.begin(), finding.rule);
  if (finding.blame.empty() && !finding.keyOps.empty())
    parts.push_back("with " + join(finding.keyOps, ", "));
  return join(parts, ", ");
}

/// Calls `visit` with the key and the member of each fact that JSON holds as it
/// is.
template <typename AnyFinding, typename Visit>
static bool visitFacts(AnyFinding &finding, Visit visit) {
  return visit("id", finding.id) && visit("subject", finding.subject) &&
         visit("pipeline", finding.pipeline) &&
         visit("property", finding.property) && visit("rule", finding.rule) &&
         visit("detail", finding.detail) && visit("pass", finding.pass) &&
         visit("blame", finding.blame) && visit("keyOps", finding.keyOps) &&
         visit("ops", finding.ops) && visit("needsNest", finding.needsNest) &&
         visit("attempts", finding.attempts) &&
         visit("reproduced", finding.reproduced) && visit("jit", finding.jit) &&
         visit("mlirVersion", finding.mlirVersion);
}

json::Object regionfuzz::toJSON(const Finding &finding) {
  json::Object facts{{"version", findingVersion},
                     {"kind", getFaultKindName(finding.kind)}};
  visitFacts(finding, [&]<typename T>(StringLiteral key, const T &fact) {
    if constexpr (std::is_same_v<T, std::string>)
      facts[key] = toUTF8(fact);
    else
      facts[key] = fact;
    return true;
  });
  return facts;
}

bool regionfuzz::fromJSON(const json::Value &value, Finding &finding,
                          json::Path path) {
  json::ObjectMapper facts(value, path);
  int64_t version = 0;
  std::string kind;
  if (!facts || !facts.map("version", version))
    return false;
  if (version != findingVersion) {
    path.field("version").report("this version needs a later regionfuzz");
    return false;
  }
  if (!facts.map("kind", kind))
    return false;
  if (!parseFaultKind(kind)) {
    path.field("kind").report("unknown kind");
    return false;
  }
  finding.kind = *parseFaultKind(kind);
  return visitFacts(finding, [&](StringLiteral key, auto &fact) {
    return facts.map(key, fact);
  });
}

std::string regionfuzz::getCommand(const Finding &finding, StringRef file) {
  bool failsAlone =
      finding.kind == FaultKind::Crash || finding.kind == FaultKind::InvalidIR;
  if (!failsAlone || finding.pipeline.empty())
    return formatv("regionfuzz replay --no-baseline {0}", file);
  bool isOurs =
      finding.needsNest || StringRef(finding.pipeline).contains("regionfuzz-");
  return formatv("{0} --run-reproducer {1}",
                 isOurs ? "regionfuzz-opt" : "mlir-opt", file);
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
      << finding.mlirVersion << ". It happened in " << finding.reproduced
      << " of " << finding.attempts << " fresh runs.\n";
  if (finding.kind == FaultKind::Miscompile)
    out << "The values come from a reference interpreter. Under MLIR's JIT the "
           "difference is: "
        << finding.jit << ".\n";
  if (finding.needsNest)
    out << "The case needs ops of regionfuzz's `nest` dialect.\n";
  std::string command = getCommand(finding, "case.mlir");
  // A maintainer has mlir-opt, and sees a wrong result in its output.
  if (!finding.needsNest && !finding.pipeline.empty() &&
      !StringRef(finding.pipeline).contains("regionfuzz-"))
    command = finding.kind == FaultKind::RoundTrip
                  ? "mlir-opt case.mlir | mlir-opt"
                  : "mlir-opt --run-reproducer case.mlir";
  out << "\n## Command\n\n"
      << fence("sh", command) << "\n## Before (`case.mlir`)\n\n"
      << fence("mlir", finding.reduced);
  if (!finding.after.empty())
    out << "\n## After\n\n" << fence("mlir", finding.after);
  out << "\nA fuzzer, regionfuzz, found and reduced this case.\n";
  return text;
}
