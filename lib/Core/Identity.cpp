//===- Identity.cpp - Following ops through a transform -------------------===//

#include "regionfuzz/Core/Identity.h"
#include "lib/Core/CaseText.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace regionfuzz;

static constexpr llvm::StringLiteral identityFile = "op";

void regionfuzz::assignIdentities(Operation *root) {
  auto file = StringAttr::get(root->getContext(), identityFile);
  unsigned number = 0;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    op->setLoc(FileLineColLoc::get(file, number++, 0));
  });
}

IdentityMap::IdentityMap(Operation *root) {
  root->walk([&](Operation *op) {
    auto [entry, isFirst] = ops.try_emplace(op->getLoc(), op);
    if (!isFirst)
      entry->second = nullptr;
  });
}

Operation *IdentityMap::find(Operation *op) const {
  Operation *found = ops.lookup(op->getLoc());
  return found && found->getName() == op->getName() ? found : nullptr;
}

std::string regionfuzz::describe(Operation *op) {
  StringRef name = op->getName().getStringRef();
  auto place = dyn_cast<FileLineColLoc>(op->getLoc());
  if (!place || place.getFilename() != identityFile)
    return llvm::formatv("'{0}'", name);
  return llvm::formatv("'{0}' (op {1})", name, place.getLine());
}

bool regionfuzz::isFromParser(Location location) {
  auto place = location->findInstanceOf<FileLineColLoc>();
  return place && place.getFilename() != identityFile;
}

std::string regionfuzz::quoteOps(StringRef message, ModuleOp original) {
  static const llvm::Regex described("'([^' ]+)' \\(op ([0-9]+)\\)");
  SmallVector<Operation *> ops;
  original->walk<WalkOrder::PreOrder>(
      [&](Operation *op) { ops.push_back(op); });
  std::string quoted;
  for (SmallVector<StringRef> parts; described.match(message, &parts);) {
    quoted.append(message.begin(), parts[0].begin());
    message = message.drop_front(parts[0].end() - message.begin());
    size_t number = 0;
    if (parts[2].getAsInteger(10, number) || number >= ops.size()) {
      quoted += "'" + parts[1].str() + "'";
      continue;
    }
    // An op that a rewrite makes takes the location of the one that it
    // replaces.
    if (ops[number]->getName().getStringRef() != parts[1])
      quoted += "the '" + parts[1].str() + "' made from ";
    std::string text;
    llvm::raw_string_ostream stream(text);
    ops[number]->print(stream, OpPrintingFlags().skipRegions());
    quoted +=
        "`" + StringRef(text).split('\n').first.take_front(160).str() + "`";
  }
  return quoted + message.str();
}

std::string regionfuzz::describe(Value value) {
  if (auto result = dyn_cast<OpResult>(value))
    return llvm::formatv("result {0} of {1}", result.getResultNumber(),
                         describe(result.getOwner()));
  auto argument = cast<BlockArgument>(value);
  Block *block = argument.getOwner();
  return llvm::formatv(
      "argument {0} of block {1} in {2}", argument.getArgNumber(),
      std::distance(block->getParent()->begin(), block->getIterator()),
      describe(block->getParentOp()));
}
