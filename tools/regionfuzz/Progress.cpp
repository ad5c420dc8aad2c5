//===- Progress.cpp - How far a long command has come ---------------------===//

#include "tools/regionfuzz/Progress.h"
#include "lib/Report/Report.h"
#include "tools/regionfuzz/Output.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace regionfuzz;

Progress::Progress() : isTerminal(sys::Process::StandardErrIsDisplayed()) {}

Progress::~Progress() { clear(); }

void Progress::run(Engine &engine, CaseSource &source) {
  setProgressHook([&] { show(engine.summary, source.getShareDone()); });
  engine.run(source);
  clear();
  setProgressHook(nullptr);
}

void Progress::announce(const Finding &finding) {
  if (!finding.failsRun())
    return;
  clear();
  say(formatv("{0,-5} {1} {2} in {3}", getStanding(finding), finding.id,
              getFaultKindName(finding.kind), finding.pass));
}

static std::string spellDuration(double seconds) {
  auto whole = uint64_t(seconds + 0.5);
  return whole < 120    ? formatv("{0} s", whole).str()
         : whole < 7200 ? formatv("{0} min", (whole + 30) / 60).str()
                        : formatv("{0:f1} h", seconds / 3600).str();
}

bool Progress::isDue() const {
  return getTime() - lastShown >= (isTerminal ? 0.5 : 10);
}

void Progress::show(const Twine &state, double shareDone) {
  if (!isDue())
    return;
  lastShown = getTime();
  double spent = lastShown - started, left = getDeadline() - lastShown;
  if (shareDone > 0 && shareDone < 1)
    left = std::min(left, spent * (1 - shareDone) / shareDone);
  clear();
  errs() << spellDuration(spent) << ": " << state
         << (std::isinf(left)
                 ? ""
                 : ", " + spellDuration(std::max(left, 0.0)) + " left")
         << (isTerminal ? "" : "\n");
  isShown = isTerminal;
}

void Progress::show(const Summary &summary, double shareDone) {
  if (isDue())
    show(formatv("{0} checks, {1:f0} a second, {2} findings", summary.checks,
                 summary.checks / (getTime() - started),
                 summary.sightings.size()),
         shareDone);
}

void Progress::clear() {
  if (std::exchange(isShown, false))
    errs() << "\r\033[K";
}
