//===- CaseText.cpp - Parsing and printing modules ------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "lib/System/Text.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace regionfuzz;

FirstError::FirstError(MLIRContext *context)
    : handler(context, [this](Diagnostic &diagnostic) {
        if (!location &&
            diagnostic.getSeverity() == DiagnosticSeverity::Error) {
          message = diagnostic.str();
          location = diagnostic.getLocation();
        }
        return success();
      }) {}

OwningOpRef<ModuleOp> regionfuzz::parseUnverified(StringRef bytes,
                                                  MLIRContext *context) {
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(bytes),
                             SMLoc());
  FallbackAsmResourceMap ignoredResources;
  return parseSourceFile<ModuleOp>(
      sources,
      ParserConfig(context, /*verifyAfterParse=*/false, &ignoredResources));
}

bool regionfuzz::verifiesQuietly(Operation *op) {
  FirstError ignored(op->getContext());
  return succeeded(verify(op));
}

static std::string print(ModuleOp module, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream,
               flags.assumeVerified().printLargeElementsAttrWithHex(-1));
  if (!StringRef(text).ends_with("\n"))
    text += '\n';
  return text;
}

std::string regionfuzz::toCustomText(ModuleOp module, bool withLocations) {
  OpPrintingFlags flags;
  if (withLocations)
    flags.enableDebugInfo().useLocalScope();
  return print(module, flags);
}

std::string regionfuzz::toGenericText(ModuleOp module) {
  return print(module, OpPrintingFlags().printGenericOpForm());
}

std::string regionfuzz::toFaithfulText(ModuleOp module) {
  FirstError ignored(module.getContext());
  std::string text = toCustomText(module);
  OwningOpRef<ModuleOp> reparsed = parseUnverified(text, module.getContext());
  // Not isSameIR: custom syntax leaves out attributes that have their default.
  return reparsed && verifiesQuietly(*reparsed) &&
                 toCustomText(*reparsed) == text
             ? text
             : toGenericText(module);
}

// The parser creates an op after those in its regions, and a use that is set
// goes to the front of its list.
void regionfuzz::orderUsesAsParsed(ModuleOp module) {
  module->walk<WalkOrder::PostOrder>([](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      operand.set(operand.get());
  });
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void __lsan_ignore_object(const void *);

void regionfuzz::abandon(OwningOpRef<ModuleOp> &module) {
  if (Operation *leaked = module.release(); __lsan_ignore_object)
    __lsan_ignore_object(leaked);
}

std::string regionfuzz::escapeDirectives(StringRef text) {
  std::string escaped;
  bool isInString = false, isEscaped = false;
  char last = 0;
  for (size_t index = 0; index < text.size(); last = text[index++]) {
    char letter = text[index];
    // Each keyword is in capitals, and ends with a colon or is "END.".
    bool endsKeyword = (letter == ':' || letter == '.') && llvm::isUpper(last);
    bool startsMarker = letter == '/' && text.substr(index).starts_with("// -");
    if (isInString && (endsKeyword || startsMarker))
      escaped += "\\" + llvm::utohexstr(letter);
    else
      escaped += letter;
    isInString = letter != '\n' && isInString != (letter == '"' && !isEscaped);
    isEscaped = letter == '\\' && !isEscaped;
  }
  return escaped;
}

bool regionfuzz::namedOpsAreAsParsed(ModuleOp module) {
  auto listNamed = [](ModuleOp root) {
    SmallVector<linalg::LinalgOp> ops;
    root.walk([&](linalg::LinalgOp op) {
      if (op.getRegionBuilder())
        ops.push_back(op);
    });
    return ops;
  };
  SmallVector<linalg::LinalgOp> named = listNamed(module);
  if (named.empty())
    return true;
  OwningOpRef<ModuleOp> copy =
      parseUnverified(toCustomText(module), module.getContext());
  // That is for the round trip to report.
  if (!copy)
    return true;
  return llvm::equal(named, listNamed(*copy), [](auto a, auto b) {
    return a.getIndexingMaps() == b.getIndexingMaps() &&
           OperationEquivalence::isRegionEquivalentTo(
               &a->getRegion(0), &b->getRegion(0),
               OperationEquivalence::IgnoreLocations);
  });
}

bool regionfuzz::holdsUnregisteredOp(Operation *root) {
  return root
      ->walk(
          [](Operation *op) { return WalkResult(success(op->isRegistered())); })
      .wasInterrupted();
}

unsigned regionfuzz::countOps(ModuleOp module) {
  unsigned count = 0;
  module.getBodyRegion().walk([&](Operation *) { ++count; });
  return count;
}

std::string regionfuzz::normalizeDiagnostic(StringRef message) {
  static const llvm::Regex leadingOp("^(custom op '[^']*'|'[^']*' op) +");
  static const llvm::Regex detail("'[^']*'|\"[^\"]*\"|[%@^][[:alnum:]_.$#]+|\\("
                                  "[^()]*\\)|<.*>|[if]?-?[0-9]+");
  std::string text =
      leadingOp.sub("", message.split('\n').first.take_front(2000));
  // What follows is a count, or a whole op.
  text = StringRef(text).split(", has ").first.str();
  // An apostrophe is no quote.
  text = replaceAll(text, "n't ", " not ");
  while (detail.match(text))
    text = detail.sub("_", text);
  // The length of a list mostly follows from the ranks in the case, so it is
  // dropped.
  while (StringRef(text).contains("_, _"))
    text = replaceAll(text, "_, _", "_");
  return text.substr(0, 200);
}
