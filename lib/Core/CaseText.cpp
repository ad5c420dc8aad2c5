//===- CaseText.cpp - Modules as text and as bytecode ---------------------===//

#include "lib/Core/CaseText.h"
#include "lib/System/Text.h"
#include "mlir/Bytecode/BytecodeWriter.h"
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

std::string regionfuzz::toBytecode(ModuleOp module) {
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  // Only a request for an older version can fail.
  (void)writeBytecodeToFile(module, stream);
  return bytes;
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

namespace {
/// The ops of a module, and a number for each of its blocks and values.
struct Numbering {
  explicit Numbering(Operation *root) {
    root->walk<WalkOrder::PreOrder>([&](Operation *op) {
      ops.push_back(op);
      for (Value result : op->getResults())
        add(result.getAsOpaquePointer());
      for (Region &region : op->getRegions())
        for (Block &block : region) {
          add(&block);
          for (Value argument : block.getArguments())
            add(argument.getAsOpaquePointer());
        }
    });
  }
  void add(const void *thing) {
    numbers.try_emplace(thing, numbers.size() + 1);
  }
  unsigned operator()(Block *block) const { return numbers.lookup(block); }
  unsigned operator()(Value value) const {
    return numbers.lookup(value.getAsOpaquePointer());
  }

  SmallVector<Operation *, 128> ops;
  llvm::DenseMap<const void *, unsigned> numbers;
};
} // namespace

static bool haveSameHead(Operation *a, Operation *b) {
  auto sameBlock = [](Block &x, Block &y) {
    return llvm::equal(x.getArgumentTypes(), y.getArgumentTypes());
  };
  auto sameRegion = [&](Region &x, Region &y) {
    return llvm::equal(x, y, sameBlock);
  };
  return a->getName() == b->getName() &&
         a->getRawDictionaryAttrs() == b->getRawDictionaryAttrs() &&
         a->getName().compareOpProperties(a->getPropertiesStorage(),
                                          b->getPropertiesStorage()) &&
         llvm::equal(a->getResultTypes(), b->getResultTypes()) &&
         llvm::equal(a->getRegions(), b->getRegions(), sameRegion);
}

// OperationEquivalence takes a use before its definition for a difference, and
// swapped operands for none.
bool regionfuzz::isSameIR(Operation *a, Operation *b) {
  Numbering inA(a), inB(b);
  auto same = [&](auto x, auto y) { return inA(x) == inB(y); };
  return llvm::equal(inA.ops, inB.ops, [&](Operation *x, Operation *y) {
    return inA(x->getBlock()) == inB(y->getBlock()) && haveSameHead(x, y) &&
           llvm::equal(x->getOperands(), y->getOperands(), same) &&
           llvm::equal(x->getSuccessors(), y->getSuccessors(), same);
  });
}

// The parser creates an op after those in its regions, and a use that is set
// goes to the front of its list.
void regionfuzz::orderUsesAsParsed(ModuleOp module) {
  module->walk<WalkOrder::PostOrder>([](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      operand.set(operand.get());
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
  // An apostrophe is no quote.
  text = replaceAll(text, "n't ", " not ");
  while (detail.match(text))
    text = detail.sub("_", text);
  return text.substr(0, 200);
}
