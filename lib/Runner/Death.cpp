//===- Death.cpp - How a worker came to its end ---------------------------===//

#include "lib/Runner/Death.h"
#include "lib/Core/Answers.h"
#include "lib/Core/CaseText.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"
#include <dlfcn.h>
#include <execinfo.h>
#include <fstream>
#include <set>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace regionfuzz;
using Death = Board::Death;

static constexpr rlim_t memoryBudget = 640 << 20;

/// Sanitizers reserve terabytes, so address space says nothing under them.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __asan_init();

static Board *ownBoard;

static void die(Death death) {
  ownBoard->death = death;
  _exit(1);
}

static void onFatalSignal(int number) {
  ownBoard->death = Death::Signal;
  ownBoard->frameCount =
      backtrace(ownBoard->frames.data(), ownBoard->frames.size());
  // Ending by the signal itself could dump a core.
  _exit(128 + number);
}

static void onTick(int) {
  ownBoard->ticks = ownBoard->ticks + 1;
  if (ownBoard->ticks <= ownBoard->tickLimit)
    return;
  ownBoard->frameCount =
      backtrace(ownBoard->frames.data(), ownBoard->frames.size());
  die(Death::OutOfTime);
}

void regionfuzz::prepareForDeaths() {
  void *frame;
  backtrace(&frame, 1);
}

void regionfuzz::recordDeathOn(Board &board) {
  ownBoard = &board;
  static char spareStack[1 << 16];
  stack_t stack = {spareStack, 0, sizeof(spareStack)};
  sigaltstack(&stack, nullptr);
  auto handle = [](int number, void (*handler)(int)) {
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigaction(number, &action, nullptr);
  };
  // These replace the handlers of libFuzzer too, which would save its input.
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
    handle(number, onFatalSignal);
  // The parent decides when to stop.
  handle(SIGINT, SIG_IGN);
  handle(SIGTERM, SIG_IGN);
  handle(SIGPROF, onTick);
  timeval tick = {0, 1'000'000 / Board::ticksPerSecond};
  itimerval timer = {tick, tick};
  setitimer(ITIMER_PROF, &timer, nullptr);

  std::set_new_handler([] { die(Death::OutOfMemory); });
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { die(Death::OutOfMemory); });
  rlim_t pages = 0;
  rlimit memory;
  if (!__asan_init && std::ifstream("/proc/self/statm") >> pages &&
      getrlimit(RLIMIT_AS, &memory) == 0) {
    memory.rlim_cur =
        std::min(memory.rlim_cur, pages * getpagesize() + memoryBudget);
    setrlimit(RLIMIT_AS, &memory);
  }
}

/// Returns the function at `address` without its parameters, or "" if it is not
/// exported.
static std::string findFunction(void *address) {
  // Searching MLIR's symbols takes a millisecond.
  static llvm::DenseMap<void *, std::string> known;
  auto [entry, isNew] = known.try_emplace(address);
  Dl_info info;
  if (!isNew || !dladdr(address, &info) || !info.dli_sname)
    return entry->second;
  llvm::ItaniumPartialDemangler demangler;
  char *name = demangler.partialDemangle(info.dli_sname)
                   ? nullptr
                   : demangler.getFunctionName(nullptr, nullptr);
  entry->second = name ? name : info.dli_sname;
  std::free(name);
  return entry->second;
}

/// Broken IR can bring down any of MLIR's core, so that says nothing of where
/// the fault lies.
static bool isInfrastructure(StringRef function) {
  static const llvm::Regex core(
      "^(llvm::|std::|regionfuzz::|mlir::detail::|mlir::Op<|mlir::OpTrait::|"
      "mlir::"
      "(Op[A-Z][A-Za-z]*|Operation[A-Za-z]*|Value[A-Za-z]*|Block[A-Za-z]*|"
      "Region|[A-Za-z]*Type|"
      "[A-Za-z]*Attr|Attribute|[A-Za-z]*Builder|[A-Za-z]*Rewriter[A-Za-z]*|[A-"
      "Za-z]*Range|Pattern[A-Za-z]*|"
      "Affine(Map|Expr)|DominanceInfo|StorageUniquer|MLIRContext|Pass[A-Za-z]*)"
      "::|"
      "mlir::(apply[A-Za-z]*|walkAndApplyPatterns|getConstantIntValue|"
      "getAsOpFoldResult)$)|::(build|create)$");
  return !function.contains("::") || core.match(function);
}

static std::string findCrashSite(ArrayRef<void *> frames) {
  // A stack that overflowed ends anywhere in its cycle of calls.
  std::multiset<void *> counts(frames.begin(), frames.end());
  bool overflowed =
      frames.size() == Board().frames.size() && counts.count(frames.back()) > 8;
  std::set<std::string> cycle;
  for (void *frame : frames) {
    std::string function = findFunction(frame);
    if (isInfrastructure(function))
      continue;
    if (!overflowed)
      return function;
    if (counts.count(frame) > 2)
      cycle.insert(function);
  }
  return overflowed ? "endless recursion " + llvm::join(cycle, ", ") : "";
}

Result regionfuzz::explainDeath(const Board &board, int exitStatus,
                                StringRef lastWords) {
  bool ranOut =
      board.death == Death::OutOfTime || board.death == Death::OutOfMemory;
  Result result = {Verdict::Status::Violated};
  if (ranOut)
    result.detail = board.death == Death::OutOfTime ? "ran out of time"
                                                    : "ran out of memory";
  else if (board.death == Death::Signal || WIFSIGNALED(exitStatus))
    result.detail =
        strsignal(WIFSIGNALED(exitStatus) ? WTERMSIG(exitStatus)
                                          : WEXITSTATUS(exitStatus) - 128);
  else
    result.detail =
        "exited with code " + std::to_string(WEXITSTATUS(exitStatus));
  ArrayRef<void *> frames = ArrayRef(board.frames).take_front(board.frameCount);
  for (void *frame : frames.take_front(ranOut ? 0 : 24))
    if (std::string function = findFunction(frame);
        StringRef(function).contains("::") &&
        !StringRef(function).starts_with("regionfuzz::"))
      result.detail += "\n  in " + function.substr(0, 160);
  if (!lastWords.trim().empty())
    result.detail += "\n" + lastWords.trim().str();

  // Only the system's own killer sends SIGKILL, whatever the subject did.
  bool wasKilled =
      !ranOut && WIFSIGNALED(exitStatus) && WTERMSIG(exitStatus) == SIGKILL;
  if (board.phase == Board::Phase::Harness || wasKilled) {
    result.status = Verdict::Status::Inconclusive;
    result.rule = ranOut ? "the harness " +
                               StringRef(result.detail).split('\n').first.str()
                         : "the worker died outside the subject";
    return result;
  }
  if (board.phase == Board::Phase::FirstLook)
    return {.status = Verdict::Status::Violated,
            .rule = freedMemoryRule.str(),
            .detail = "a walk of the result " +
                      std::string(ranOut ? "does not end" : "crashes"),
            .kind = FaultKind::Crash,
            .property = "references",
            .changed = true,
            .isTainted = true};
  result.kind = ranOut ? FaultKind::Hang : FaultKind::Crash;
  result.property = ranOut ? "terminates" : "survives";
  result.changed = true;
  result.pass = board.pass.get();
  if (ranOut) {
    // Only the outer frames of a hang are stable, and one analysis hangs many
    // passes.
    if (llvm::any_of(frames, [](void *frame) {
          return StringRef(findFunction(frame))
              .starts_with("mlir::DataFlowSolver::");
        }))
      result.rule = "mlir::DataFlowSolver::initializeAndRun";
    return result;
  }
  result.pattern = board.pattern.get();
  SmallVector<StringRef> match;
  static const llvm::Regex lastRites(
      "(Assertion .* failed|LLVM ERROR: .*|SUMMARY: [A-Za-z]+: [a-z-]+)",
      llvm::Regex::Newline);
  result.rule = lastRites.match(lastWords, &match)
                    ? normalizeDiagnostic(match[1])
                    : findCrashSite(frames);
  return result;
}
