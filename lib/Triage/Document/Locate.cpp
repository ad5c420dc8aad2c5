//===- Locate.cpp - From a fault to the code that made it -----------------===//

#include "lib/Coverage/Sources.h"
#include "lib/Runner/Symbolize.h"
#include "lib/System/Deadline.h"
#include "lib/Triage/Document/FirstDifference.h"
#include "lib/Triage/Stages.h"
#include "llvm/Demangle/Demangle.h"
#include <dlfcn.h>
#include <execinfo.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
/// Return addresses, the innermost first.
using Stack = std::vector<void *>;

struct Change {
  int number;
  /// It may have been erased.
  Operation *op;
  Location place;
  std::string pattern;
  Stack stack;
};

struct Evidence {
  ValueDifference difference;
  /// Those of the changes that are most likely guilty.
  std::vector<Stack> stacks;
  /// The C++ name of the blamed fold or canonicalization.
  std::string method;
  auto fields() { return std::tie(difference, stacks, method); }
};

struct Place {
  std::string function, source;
};
} // namespace

static const CrashRecord *runningCode;
static std::vector<Change> recordedChanges;

static void recordChange(Operation *op) {
  constexpr size_t maxChanges = 2000, maxFrames = 48;
  if (recordedChanges.size() == maxChanges ||
      op->hasTrait<OpTrait::ConstantLike>() || isa<ModuleOp>(op) ||
      op->getName().getDialectNamespace() == "transform")
    return;
  Stack stack(maxFrames);
  stack.resize(backtrace(stack.data(), maxFrames));
  recordedChanges.push_back({int(recordedChanges.size()), op, op->getLoc(),
                             runningCode->pattern.get().str(),
                             std::move(stack)});
}

/// Returns "CLASS::`method`" for the op `name`. The class is an argument of the
/// template that the op is registered as.
static std::string getMethod(MLIRContext &context, StringRef name,
                             StringRef method) {
  void *table =
      *static_cast<void **>(OperationName(name, &context).getAsOpaquePointer());
  Dl_info info;
  if (!dladdr(table, &info) || !info.dli_sname)
    return "";
  std::string model = llvm::demangle(info.dli_sname);
  StringRef type = StringRef(model).split("Model<").second.rsplit('>').first;
  return type.empty() ? "" : (type + "::" + method).str();
}

static Evidence gatherEvidence(Workbench &bench, const Fault &fault) {
  Evidence evidence;
  const Blame &blame = fault.blame;
  if (StringRef name = blame.name; blame.kind == Blame::Kind::Fold)
    evidence.method = getMethod(bench.context, name, "fold");
  else if (blame.kind == Blame::Kind::Speculation)
    evidence.method = getMethod(bench.context, name, "getSpeculatability");
  else if (name.consume_front("canonicalize of '"))
    evidence.method =
        getMethod(bench.context, name.drop_back(), "canonicalize");

  runningCode = &bench.shared.crash;
  recordedChanges.clear();
  auto atEnd = [&](Trial &trial, const Result &result) {
    LocatedDifference found;
    if (result.is(FaultKind::Miscompile))
      found = findFirstDifference(trial.before, trial.after);
    evidence.difference = found.text;
    auto rate = [&](const Change &change) {
      // The message about invalid IR names its op; see `describe`.
      auto place = dyn_cast<FileLineColLoc>(change.place);
      bool isNamed =
          place && result.is(FaultKind::InvalidIR) &&
          StringRef(result.detail)
              .contains("(op " + std::to_string(place.getLine()) + ")");
      return std::tuple(
          change.pattern ==
              (blame.kind == Blame::Kind::Pattern ? blame.name : ""),
          change.op == found.after,
          isNamed || (found.after && change.place == found.after->getLoc()) ||
              (found.before && change.place == found.before->getLoc()),
          -change.number);
    };
    std::ranges::sort(recordedChanges, std::greater(), rate);
    for (const Change &change : recordedChanges)
      if (blame.kind != Blame::Kind::Pattern || change.pattern == blame.name)
        evidence.stacks.push_back(change.stack);
  };
  bench.run(fault.check, {.atEnd = atEnd, .atChange = recordChange});
  return evidence;
}

/// Returns the innermost frame that is of a transform, and not of the code with
/// which all transforms build ops and apply patterns.
static std::optional<Place> findTransformIn(const Stack &stack) {
  std::optional<Place> unnamed;
  for (void *address : stack) {
    Frame frame = symbolizeFrame(address);
    // What lies further out is the driver, or the pass manager.
    if (StringRef(frame.function).contains("mlir::PatternApplicator::") ||
        StringRef(frame.function).contains("OpToOpPassAdaptor::"))
      break;
    if (!frame.function.empty() && isInfrastructure(frame))
      continue;
    Place place = {getPlainName(frame.function), findPlaceInPlugin(address)};
    if (isInPlugin(address) && !place.function.empty())
      return place;
    auto [file, function] = findTransformAt(address);
    if (!file)
      continue;
    place = {function, file->name + " (" + file->library + ")"};
    if (!function.empty())
      return place;
    // A lambda is in the file of a function that has a name.
    unnamed = unnamed.value_or(place);
  }
  return unnamed;
}

void regionfuzz::locate(Worker &worker, const ExamineOptions &options,
                        Examined &examined) {
  Finding &finding = examined.finding;
  const Fault &fault = examined.plainest;
  if (!finding.function.empty() || isTimeUp())
    return;
  Evidence evidence;
  if (finding.kind > FaultKind::Hang) {
    evidence = worker.call(gatherEvidence, fault).value_or(Evidence());
    worker.retire();
  }
  finding.firstDifference = evidence.difference;

  auto findByName = [&](const std::string &function) {
    std::string source = finding.stock && !function.empty()
                             ? findSourceFile(options.llvmLibraries, function)
                             : "";
    if (finding.function.empty() || !source.empty())
      finding.function = function;
    finding.source = source;
    return !source.empty();
  };
  // The function in which it crashes says more than the pattern around that.
  if (findByName(fault.result.site) || findByName(evidence.method))
    return;
  if (!fault.check.toolchain.isProgram() &&
      fault.blame.kind != Blame::Kind::Fold)
    for (const Stack &stack : evidence.stacks)
      if (std::optional<Place> place = findTransformIn(stack)) {
        finding.function = place->function;
        finding.source = place->source;
        return;
      }
  if (fault.blame.kind == Blame::Kind::Pattern && evidence.method.empty())
    findByName(fault.blame.name);
}
