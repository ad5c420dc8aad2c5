//===- Finding.cpp - One fault, ready to be filed -------------------------===//

#include "lib/Triage/Finding.h"
#include "lib/System/Text.h"

using namespace llvm;
using namespace regionfuzz;

std::string regionfuzz::summarize(const Finding &finding) {
  // Format 1 has the place of a crash for its rule.
  bool hasRule = !finding.rule.empty() && finding.rule != finding.blame;
  SmallVector<std::string> parts = {
      hasRule ? finding.rule
              : StringRef(finding.detail).split('\n').first.str()};
  if (!finding.blame.empty())
    parts.push_back("in " + finding.blame);
  std::vector<std::string> needs =
      finding.signature.vocabulary ? finding.signature.context : finding.keyOps;
  append_range(needs, finding.signature.conditions);
  if (!needs.empty() && !finding.signature.isExact)
    parts.push_back("with " + join(needs, ", "));
  if (!finding.lowering.empty())
    parts.push_back("by the fault of '" + finding.pass +
                    "' or of the lowering '" + finding.lowering + "'");
  return join(parts, ", ");
}

static StringRef getVerb(FaultKind kind) {
  switch (kind) {
  case FaultKind::Crash:
    return "crashes";
  case FaultKind::Hang:
    return "hangs";
  case FaultKind::InvalidIR:
    return "leaves invalid IR";
  case FaultKind::Miscompile:
    return "changes the result";
  case FaultKind::RoundTrip:
    return "does not give the IR back";
  case FaultKind::PatternContract:
    return "breaks the contract of patterns";
  default:
    return "breaks its contract";
  }
}

std::string regionfuzz::getTitle(const Finding &finding) {
  const Signature &signature = finding.signature;
  std::string title =
      (signature.pass.empty() ? finding.pass : signature.pass) + " " +
      (finding.property == acceptanceProperty ? "refuses the case"
                                              : getVerb(finding.kind).str());
  if (ArrayRef<std::string> ops =
          finding.keyOps.empty() ? signature.context : finding.keyOps;
      !ops.empty())
    title += " on " + join(ops.take_front(3), ", ");
  if (!signature.conditions.empty())
    title +=
        " with " + join(ArrayRef(signature.conditions).take_front(2), " and ");
  // The blame starts with the step of a script, which is named already.
  StringRef code = StringRef(finding.blame).split('<').first;
  if (!signature.pass.empty() && code.consume_front(signature.pass))
    code.consume_front(": ");
  if (!code.empty())
    title += " (" + code.str() +
             (finding.source.empty()
                  ? ""
                  : ", " + StringRef(finding.source).split(' ').first.str()) +
             ")";
  // One pass leaves many kinds of invalid IR, and of undefined behaviour.
  StringRef symptom = finding.rule;
  if (finding.kind != FaultKind::InvalidIR)
    symptom = symptom.split(": ").second;
  constexpr size_t maxSymptom = 70;
  if (!symptom.empty())
    title += ": " + symptom.take_front(maxSymptom).str() +
             (symptom.size() > maxSymptom ? "..." : "");
  return title;
}

std::string ValueDifference::str() const {
  return formatv("{0} gives {1}, and in the result {2} gives {3}", before,
                 expected, after, actual);
}

std::vector<std::string> regionfuzz::listLeads(const Finding &finding) {
  std::vector<std::string> leads;
  if (!finding.firstDifference.empty())
    leads.push_back("first difference: " + finding.firstDifference.str());
  if (!finding.function.empty() || !finding.source.empty())
    leads.push_back(
        "code: " + finding.function +
        (finding.function.empty() || finding.source.empty() ? "" : " in ") +
        finding.source);
  for (const KnownFault &fault : finding.nearest)
    leads.push_back(formatv(
        "resembles: {0} ({1}{2})", fault.sentence,
        fault.upstream.empty() ? "" : "upstream " + fault.upstream + ", ",
        fault.file));
  return leads;
}

unsigned regionfuzz::getRank(const Finding &finding) {
  return (finding.unusual.empty() ? 1 : 3) +
         (finding.kind != FaultKind::Miscompile);
}

std::vector<const Finding *>
regionfuzz::sortFindings(const Findings &findings) {
  std::vector<const Finding *> sorted;
  append_range(sorted, make_pointer_range(make_second_range(findings)));
  auto toKey = [](const Finding *finding) {
    return std::tuple(!finding->failsRun(), !finding->regression,
                      finding->preexisting, getRank(*finding), finding->pass,
                      finding->blame, finding->kind, finding->id);
  };
  llvm::sort(sorted, [&](const Finding *a, const Finding *b) {
    return toKey(a) < toKey(b);
  });
  return sorted;
}

StringRef regionfuzz::describeRank(unsigned rank) {
  constexpr StringRef texts[] = {
      "a miscompile of ordinary input", "another failure on ordinary input",
      "a miscompile of unusual input", "another failure on unusual input"};
  return texts[rank - 1];
}

// Each of these calls `visit` with the key and the member of each fact that
// JSON holds as it is.

template <typename AnyFinding, typename Visit>
static bool visitVersion1(AnyFinding &finding, Visit visit) {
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

template <typename AnyFinding, typename Visit>
static bool visitVersion2(AnyFinding &finding, Visit visit) {
  return visit("aliases", finding.aliases) && visit("flaky", finding.flaky) &&
         visit("needsUnregistered", finding.needsUnregistered) &&
         visit("stock", finding.stock) && visit("against", finding.against);
}

/// These are left out where they are empty.
template <typename AnyFinding, typename Visit>
static bool visitOptional(AnyFinding &finding, Visit visit) {
  return visit("lowering", finding.lowering) &&
         visit("function", finding.function) &&
         visit("source", finding.source) && visit("unusual", finding.unusual) &&
         visit("testCaveat", finding.testCaveat);
}

template <typename AnySignature, typename Visit>
static bool visitSignature(AnySignature &signature, Visit visit) {
  return visit("vocabulary", signature.vocabulary) &&
         visit("pass", signature.pass) && visit("code", signature.code) &&
         visit("symptom", signature.symptom) &&
         visit("context", signature.context) &&
         visit("conditions", signature.conditions) &&
         visit("entry", signature.entry) && visit("exact", signature.isExact) &&
         visit("partial", signature.isPartial);
}

template <typename AnyDifference, typename Visit>
static bool visitDifference(AnyDifference &difference, Visit visit) {
  return visit("before", difference.before) &&
         visit("after", difference.after) &&
         visit("expected", difference.expected) &&
         visit("actual", difference.actual);
}

template <typename AnyFault, typename Visit>
static bool visitKnownFault(AnyFault &fault, Visit visit) {
  return visit("fault", fault.sentence) && visit("upstream", fault.upstream) &&
         visit("file", fault.file);
}

template <typename AnyToolchain, typename Visit>
static bool visitToolchain(AnyToolchain &toolchain, Visit visit) {
  return visit("program", toolchain.program) &&
         visit("arguments", toolchain.arguments) &&
         visit("passPlugins", toolchain.passPlugins) &&
         visit("dialectPlugins", toolchain.dialectPlugins) &&
         visit("version", toolchain.version);
}

static auto writeTo(json::Object &object) {
  return [&]<typename T>(StringLiteral key, const T &fact) {
    if constexpr (std::is_same_v<T, std::string>)
      object[key] = toUTF8(fact);
    else if constexpr (std::is_same_v<T, std::vector<std::string>>)
      object[key] = json::Array(map_range(fact, toUTF8));
    else
      object[key] = fact;
    return true;
  };
}

static auto readFrom(json::ObjectMapper &object) {
  return [&](StringLiteral key, auto &fact) {
    return object && object.map(key, fact);
  };
}

namespace regionfuzz {
static bool fromJSON(const json::Value &value, ValueDifference &difference,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return visitDifference(difference, readFrom(object));
}

static bool fromJSON(const json::Value &value, KnownFault &fault,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return visitKnownFault(fault, readFrom(object));
}
} // namespace regionfuzz

json::Value regionfuzz::toJSON(const KnownFault &fault) {
  json::Object object;
  visitKnownFault(fault, writeTo(object));
  return object;
}

json::Object regionfuzz::toJSON(const Finding &finding) {
  json::Object signature, toolchain, difference;
  writeTo(signature)("rewrite", finding.signature.rewrite);
  visitSignature(finding.signature, writeTo(signature));
  visitToolchain(finding.toolchain, writeTo(toolchain));
  json::Object facts{{"version", findingVersion},
                     {"kind", getFaultKindName(finding.kind)},
                     {"title", toUTF8(getTitle(finding))},
                     {"rank", getRank(finding)},
                     {"nearest", json::Array(finding.nearest)},
                     {"documented", finding.documented},
                     {"regression", finding.regression},
                     {"signature", std::move(signature)},
                     {"toolchain", std::move(toolchain)}};
  if (!finding.againstFlags.empty())
    writeTo(facts)("againstFlags", finding.againstFlags);
  visitDifference(finding.firstDifference, writeTo(difference));
  if (!finding.firstDifference.empty())
    facts["firstDifference"] = std::move(difference);
  visitVersion1(finding, writeTo(facts));
  visitVersion2(finding, writeTo(facts));
  visitOptional(finding, [&](StringLiteral key, const std::string &fact) {
    return fact.empty() || writeTo(facts)(key, fact);
  });
  return facts;
}

bool regionfuzz::fromJSON(const json::Value &value, Finding &finding,
                          json::Path path) {
  json::ObjectMapper facts(value, path);
  int64_t version = 0;
  std::string kind;
  if (!facts || !facts.map("version", version) || !facts.map("kind", kind) ||
      !visitVersion1(finding, readFrom(facts)))
    return false;
  if (!parseFaultKind(kind)) {
    path.field("kind").report("unknown kind");
    return false;
  }
  finding.signature.kind = finding.kind = *parseFaultKind(kind);
  if (version == 1) {

    finding.flaky = finding.reproduced < finding.attempts;
    finding.toolchain.version = finding.mlirVersion;
    return true;
  }
  json::Object whole = *value.getAsObject();
  json::Value signatureValue = whole["signature"],
              toolchainValue = whole["toolchain"];
  json::ObjectMapper signature(signatureValue, path.field("signature")),
      toolchain(toolchainValue, path.field("toolchain"));
  return visitVersion2(finding, readFrom(facts)) &&
         visitOptional(finding,
                       [&](StringLiteral key, std::string &fact) {
                         return facts.mapOptional(key, fact);
                       }) &&
         visitSignature(finding.signature, readFrom(signature)) &&
         visitToolchain(finding.toolchain, readFrom(toolchain)) &&
         signature.mapOptional("rewrite", finding.signature.rewrite) &&
         facts.mapOptional("firstDifference", finding.firstDifference) &&
         facts.mapOptional("nearest", finding.nearest) &&
         facts.mapOptional("regression", finding.regression) &&
         facts.mapOptional("againstFlags", finding.againstFlags) &&
         facts.mapOptional("documented", finding.documented);
}
