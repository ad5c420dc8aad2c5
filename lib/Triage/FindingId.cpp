//===- FindingId.cpp - One id for each fault ------------------------------===//

#include "lib/Triage/Blame.h"
#include "lib/Triage/Finding.h"
#include "lib/Triage/KeyOps.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;

/// Which check of the verifier a broken rewrite trips first is chance.
static std::string generalize(StringRef rule) {
  static const Regex affineOperand(
      "used as a (symbol|dimension)|valid (symbol|dimension)"),
      types("type|must be .*but got");
  if (affineOperand.match(rule))
    return "affine operands";
  if (rule.contains("out-of-bounds"))
    return "bounds";
  return types.match(rule) ? "types" : Regex("upper").sub("lower", rule);
}

/// Whether the code that is blamed serves many passes. A free function, such as
/// `constantTripCount`, dies of what its caller gave it.
static bool isShared(const Finding &finding) {
  static const Regex method("::[A-Z][A-Za-z]*::");
  if (finding.blame == leftInvalidBlame)
    return false;
  return finding.blame == finding.rule ? method.match(finding.blame)
                                       : !finding.blame.empty();
}

void regionfuzz::assignId(Finding &finding) {
  bool needsUnreachable = is_contained(finding.keyOps, unreachableBlockKey);
  std::string rule = finding.rule, ops = join(finding.keyOps, ",");
  // How a miscompile shows is chance, as is what a pass makes of dead code.
  if (finding.kind == FaultKind::Miscompile ||
      finding.blame == leftInvalidBlame ||
      (needsUnreachable && finding.blame.empty()))
    rule.clear();
  else if (finding.kind == FaultKind::InvalidIR)
    rule = generalize(rule);
  if (!finding.blame.empty() && finding.blame != regionSimplificationBlame)
    ops.clear();
  // The instances of a template are one piece of code, as are as a rule a
  // pattern for loads and its twin for stores.
  std::string blame =
      Regex("StoreOp").sub("LoadOp", StringRef(finding.blame).split('<').first);
  if (needsUnreachable && finding.blame == finding.rule)
    blame = rule = "";
  std::string key = formatv(
      "{0}|{1}|{2}|{3}|{4}|{5}", findingVersion, getFaultKindName(finding.kind),
      isShared(finding) ? "" : finding.pass, blame, rule, ops);
  finding.id = utohexstr(xxh3_64bits(key) >> 16, /*LowerCase=*/true, 12);
}
