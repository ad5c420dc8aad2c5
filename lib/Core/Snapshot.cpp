//===- Snapshot.cpp - A digest of each op at one time ---------------------===//

#include "lib/Core/Snapshot.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::hash_combine;

static size_t hashHead(Operation *op) {
  size_t hash = hash_combine(op->getName(), op->getRawDictionaryAttrs(),
                             op->hashProperties());
  for (Type type : op->getResultTypes())
    hash = hash_combine(hash, type);
  return hash;
}

Snapshot::Snapshot(Operation *root) {
  // A use may come before its definition, so all of those are named first.
  llvm::DenseMap<const void *, size_t> names(256);
  SmallVector<std::pair<Operation *, size_t>, 128> placed = {{root, 0}};
  for (size_t next = 0; next < placed.size(); ++next) {
    Operation *parent = placed[next].first;
    size_t blockName = hash_value(parent->getLoc());
    for (Region &region : parent->getRegions())
      for (Block &block : region) {
        size_t place = names[&block] = ++blockName;
        for (BlockArgument argument : block.getArguments())
          place = names[argument.getAsOpaquePointer()] =
              hash_combine(place, argument.getType());
        for (Operation &op : block) {
          bool isConstant = op.hasTrait<OpTrait::ConstantLike>();
          size_t name =
              isConstant ? hashHead(&op) : size_t(hash_value(op.getLoc()));
          for (OpResult result : op.getResults())
            names[result.getAsOpaquePointer()] =
                name + result.getResultNumber();
          if (!isConstant)
            placed.emplace_back(&op, std::exchange(place, name));
        }
      }
  }
  digests.reserve(placed.size());
  for (auto [op, place] : placed) {
    size_t hash = hash_combine(hashHead(op), place);
    for (Value operand : op->getOperands())
      hash = hash_combine(hash, names.lookup(operand.getAsOpaquePointer()));
    for (Block *successor : op->getSuccessors())
      hash = hash_combine(hash, names.lookup(successor));
    digests[op->getLoc()] += hash;
  }
}

void Snapshot::addDifferences(const Snapshot &other,
                              llvm::DenseSet<Location> &changed) const {
  for (auto [location, digest] : digests)
    if (other.digests.lookup(location) != digest)
      changed.insert(location);
  for (Location location : llvm::make_first_range(other.digests))
    if (!digests.contains(location))
      changed.insert(location);
}
