//===- Policy.cpp - Whether a run is green --------------------------------===//

#include "lib/Engine/Policy.h"
#include "lib/System/Deadline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace regionfuzz;

static std::string listReasons(const std::map<std::string, uint64_t> &reasons) {
  constexpr size_t shown = 3;
  std::vector<std::string> parts;
  uint64_t rest = 0;
  for (const auto &[reason, count] : sortReasons(reasons))
    if (parts.size() < shown)
      parts.push_back(formatv("{0} ({1})", reason, count));
    else
      rest += count;
  if (rest != 0)
    parts.push_back(formatv("other reasons ({0})", rest));
  return join(parts, "; ");
}

std::string regionfuzz::describeComparisons(const Summary &summary) {
  Tally total = summary.getTotal();
  if (total.checks == 0)
    return "No check was run, so nothing was compared.";
  std::string text = total.failed == 0 ? ""
                                       : formatv("{0} of {1} checks failed. ",
                                                 total.failed, total.checks)
                                             .str();
  if (summary.tests != 0)
    text += formatv("{0} of {1} tests changed their output, and {2} of those "
                    "were compared. ",
                    summary.changedTests, summary.tests, summary.comparedTests);
  if (total.identical + total.different != 0)
    text += formatv(
        "The builds gave the same output in {0} checks, and another in {1}. ",
        total.identical, total.different);
  if (total.failed == total.checks)
    return StringRef(text).rtrim().str();
  if (total.fired == 0)
    return text + "No subject fired" + (total.failed ? " in the others" : "") +
           ", so nothing was compared" +
           (total.reasons.empty() ? "" : ": " + listReasons(total.reasons)) +
           ".";
  text += formatv("A subject fired in {0} of {1} checks, and results were "
                  "compared in {2} of those.",
                  total.fired, total.checks - total.failed, total.exercised);
  if (total.validOnly != 0)
    text += formatv(" In {0} only valid IR was owed.", total.validOnly);
  if (!total.notCompared.empty())
    text += formatv(" In {0} the results were not compared: {1}.",
                    total.countOwed() - total.exercised,
                    listReasons(total.notCompared));
  if (total.decisions != 0)
    text += formatv(" Of {0} decisions in changed code, {1} went both ways.",
                    total.decisions, total.decisionsBothWays);
  return text;
}

/// Returns why `tally`, that of `who`, is too little for `policy`, or "".
static std::string findShortfall(const Policy &policy, const Tally &tally,
                                 StringRef who) {
  std::string why =
      tally.reasons.empty()
          ? ""
          : " (mostly: " + sortReasons(tally.reasons).front().first + ")";
  if (policy.claim == Policy::Claim::Subjects && tally.fired == 0)
    return formatv("{0} never fired in the {1} checks that did not fail{2}, so "
                   "nothing was compared; give it cases that it acts on, with "
                   "--profile, --corpus or more --cases",
                   who, tally.checks - tally.failed, why);
  StringRef remedy =
      "for a dialect without meanings, use --lower-with, or "
      "--min-compared 0 to check only for crashes and invalid IR";
  if (100.0 * tally.exercised < policy.minCompared * tally.countOwed())
    return formatv(
        "results were compared in {0} of the {1} checks in which {2} "
        "fired, which is below --min-compared {3}% (mostly: {4}); {5}",
        tally.exercised, tally.countOwed(), who,
        format("%g", policy.minCompared),
        sortReasons(tally.notCompared).front().first, remedy);
  if (policy.minCompared != 0 && policy.claim == Policy::Claim::Cases &&
      tally.checks != 0 && tally.decided == 0)
    return formatv("each check of {0} was inconclusive{1}; {2}", who, why,
                   remedy);
  return "";
}

static std::string findShortfall(const Policy &policy, const Results &results) {
  const Summary &summary = results.summary;
  if (policy.claim != Policy::Claim::None) {
    if (results.notReached != 0)
      return formatv("the time was up before {0} of the cases were checked; "
                     "give it more --time",
                     results.notReached);
    if (summary.waitingInOwnCode != 0)
      return formatv("the time was up before {0} of the failures were "
                     "triaged; run `regionfuzz replay {1}/waiting`",
                     summary.waitingInOwnCode, results.folder);
    if (summary.checks == 0)
      return "no check was run; give it cases that can be used, and the --time "
             "to run them";
    auto unchecked =
        make_filter_range(make_second_range(summary.subjects),
                          [](const Tally &tally) { return tally.checks == 0; });
    if (!unchecked.empty())
      return formatv("{0} of {1} subjects got no check, such as '{2}'; give it "
                     "more --time, or fewer subjects",
                     range_size(unchecked), summary.subjects.size(),
                     unchecked.begin()->label);
  }
  for (const std::string &name : policy.named)
    if (auto named = summary.subjects.find(name);
        named != summary.subjects.end())
      if (std::string why = findShortfall(policy, named->second,
                                          "'" + named->second.label + "'");
          !why.empty())
        return why;
  return findShortfall(policy, summary.getTotal(), "a subject");
}

Conclusion Policy::conclude(const Results &results) const {
  if (int signal = getStopSignal(); signal != 0 && failsOnSignal)
    return {128 + signal,
            formatv("signal {0} cut the run short; run it again", signal)};
  if (!results.errors.empty())
    return {BadInput, results.errors.front()};
  if (size_t count = results.countNew(); count != 0 && failsOnFindings)
    return {
        NewFinding,
        formatv("{0} new; fix the fault, or accept the finding into a "
                "--baseline",
                count == 1 ? "1 finding is" : utostr(count) + " findings are")};
  if (std::string why = findShortfall(*this, results); !why.empty())
    return {TooLittleChecked, why};
  return {Green, describeComparisons(results.summary)};
}
