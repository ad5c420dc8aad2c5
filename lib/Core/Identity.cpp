//===- Identity.cpp - Following ops through a transform -------------------===//

#include "regionfuzz/Core/Identity.h"
#include "llvm/Support/FormatVariadic.h"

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
