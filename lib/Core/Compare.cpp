//===- Compare.cpp - Whether IR has changed, and where --------------------===//

#include "lib/Core/Compare.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace regionfuzz;
using llvm::hash_combine;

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

static size_t hashHead(Operation *op) {
  size_t hash = hash_combine(op->getName(), op->getRawDictionaryAttrs(),
                             op->hashProperties());
  for (Type type : op->getResultTypes())
    hash = hash_combine(hash, type);
  for (Region &region : op->getRegions())
    for (Block &block : region)
      for (Type type : block.getArgumentTypes())
        hash = hash_combine(hash, type);
  return hash;
}

/// `hash_value` of a location is little more than its address, so sums of such
/// hashes and small numbers would collide by the layout of the heap.
static size_t hashIdentity(Location identity) { return hash_combine(identity); }

Snapshot::Snapshot(Operation *root) {
  // A use may come before its definition, so all of those are named first.
  struct Name {
    size_t hash = 0;
    Operation *definition = nullptr;
  };
  llvm::DenseMap<const void *, Name> names(256);
  SmallVector<std::pair<Operation *, size_t>, 128> ops = {{root, 0}};
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *parent = ops[next].first;
    size_t blockName = hashIdentity(parent->getLoc());
    for (Region &region : parent->getRegions())
      for (Block &block : region) {
        names[&block] = {++blockName};
        for (BlockArgument argument : block.getArguments())
          names[argument.getAsOpaquePointer()] = {
              hash_combine(blockName, argument.getArgNumber())};
        for (Operation &op : block) {
          bool isConstant = op.hasTrait<OpTrait::ConstantLike>();
          size_t name = isConstant ? hashHead(&op) : hashIdentity(op.getLoc());
          for (OpResult result : op.getResults())
            names[result.getAsOpaquePointer()] = {
                name + result.getResultNumber(), isConstant ? nullptr : &op};
          if (!isConstant)
            ops.emplace_back(&op, blockName);
        }
      }
  }

  digests.reserve(ops.size());
  order.reserve(ops.size());
  for (auto [op, block] : ops) {
    size_t self = hash_combine(hashHead(op), block), operands = 0;
    for (Block *successor : op->getSuccessors())
      self = hash_combine(self, names.lookup(successor).hash);
    for (Value operand : op->getOperands()) {
      Name name = names.lookup(operand.getAsOpaquePointer());
      operands = hash_combine(operands, name.hash);
      if (name.definition)
        uses.emplace_back(op->getLoc(), name.definition->getLoc());
    }
    Digest &digest = digests[op->getLoc()];
    digest = {digest.self + self, digest.operands + operands};
    order.push_back({op->getLoc(), block});
  }
}

void Snapshot::addChanges(const Snapshot &later,
                          llvm::DenseSet<Location> &changed) const {
  llvm::DenseSet<Location> edited, rewired;
  for (auto [op, digest] : digests) {
    Digest now = later.digests.lookup(op);
    if (now.self != digest.self)
      edited.insert(op);
    else if (now.operands != digest.operands)
      rewired.insert(op);
  }
  for (Location op : llvm::make_first_range(later.digests))
    if (!digests.contains(op))
      edited.insert(op);
  for (auto [user, definition] : ArrayRef(uses).take_front(
           rewired.empty() || edited.empty() ? 0 : uses.size()))
    if (edited.contains(definition))
      rewired.erase(user);
  changed.insert_range(edited);
  changed.insert_range(rewired);

  // An unchanged op has moved if its predecessor among the unchanged ops
  // differs.
  llvm::DenseMap<Location, size_t> predecessors(order.size());
  auto addPredecessors = [&](ArrayRef<Position> positions, size_t factor) {
    const Position *last = nullptr;
    for (const Position &position : positions) {
      if (edited.contains(position.op))
        continue;
      if (last && last->block == position.block)
        predecessors[position.op] += factor * hashIdentity(last->op);
      last = &position;
    }
  };
  addPredecessors(order, 1);
  addPredecessors(later.order, -1);
  for (auto [op, difference] : predecessors)
    if (difference != 0)
      changed.insert(op);
}

llvm::SmallPtrSet<Operation *, 16> regionfuzz::findDeadOps(ModuleOp module) {
  llvm::SmallPtrSet<Operation *, 16> dead;
  module.getBody()->walk<WalkOrder::PreOrder, ReverseIterator>(
      [&](Operation *op) {
        if (dead.contains(op->getParentOp()) ||
            (llvm::all_of(
                 op->getUsers(),
                 [&](Operation *user) { return dead.contains(user); }) &&
             wouldOpBeTriviallyDead(op)))
          dead.insert(op);
      });
  return dead;
}
