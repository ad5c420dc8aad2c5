//===- Nearest.cpp - The known faults that a finding resembles ------------===//

#include "lib/Triage/Nearest.h"
#include <cmath>
#include <set>

using namespace llvm;
using namespace regionfuzz;

static std::set<std::string> listFeatures(const Finding &finding) {
  const Signature &signature = finding.signature;
  std::set<std::string> features = {
      getFaultKindName(finding.kind).str(), finding.rule, signature.entry,
      // A step stands for a pass of its own.
      StringRef(finding.blame).starts_with("transform.") ? "" : finding.pass};
  for (const std::string &code : {finding.blame, signature.code})
    for (StringRef part : split(code, ": "))
      features.insert(part.split('<').first.str());
  for (const std::string &fact :
       concat<const std::string>(finding.keyOps, signature.context,
                                 signature.conditions, signature.rewrite))
    features.insert(fact);
  features.erase("");
  return features;
}

/// This is the cosine of two sets of features, where a rare one weighs more.
std::vector<KnownFault>
regionfuzz::findNearest(const Finding &finding,
                        ArrayRef<const Finding *> known) {
  constexpr size_t shown = 3;
  auto theirs = map_to_vector(make_pointee_range(known), listFeatures);
  StringMap<unsigned> counts;
  for (const std::set<std::string> &features : theirs)
    for (const std::string &feature : features)
      ++counts[feature];
  std::set<std::string> own = listFeatures(finding);
  std::vector<std::pair<double, const Finding *>> ranked;
  for (auto [other, features] : zip(known, theirs)) {
    double shared = 0, all = 0;
    for (const std::string &feature : features) {
      double weight =
          std::pow(std::log1p(double(known.size()) / counts[feature]), 2);
      all += weight;
      shared += own.contains(feature) ? weight : 0;
    }
    if (shared != 0)
      ranked.emplace_back(-shared / std::sqrt(all), other);
  }
  sort(ranked, [](const auto &a, const auto &b) {
    return std::tie(a.first, a.second->id) < std::tie(b.first, b.second->id);
  });
  std::vector<KnownFault> nearest;
  for (const Finding *other : make_second_range(ranked))
    if (nearest.size() < shown &&
        none_of(nearest, [&](const KnownFault &fault) {
          return fault.file == other->listedAs.file;
        }))
      nearest.push_back(other->listedAs);
  return nearest;
}
