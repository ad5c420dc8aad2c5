//===- EraseOps.cpp - Edits that remove ops -------------------------------===//

#include "lib/Reduce/Edits/Edits.h"
#include "mlir/IR/Iterators.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

SmallVector<Operation *> shrink::listOps(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.getBodyRegion().walk<WalkOrder::PreOrder>(
      [&](Operation *op) { ops.push_back(op); });
  return ops;
}

static Value makeConstant(Type type, int64_t number, Operation *user) {
  // The verifier lets a constant of unknown size pass, and passes crash on it.
  if (auto shaped = dyn_cast<ShapedType>(type);
      shaped && !shaped.hasStaticShape())
    return nullptr;
  OpBuilder builder(user);
  builder.getContext()->loadDialect<arith::ArithDialect>();
  TypedAttr value =
      number ? builder.getOneAttr(type) : builder.getZeroAttr(type);
  if (!value || !arith::ConstantOp::isBuildableWith(value, type))
    return nullptr;
  return arith::ConstantOp::create(builder, user->getLoc(), value);
}

Value shrink::makeUp(Type type, Operation *user) {
  auto function = dyn_cast_or_null<func::FuncOp>(
      user->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  if (!function || !function.symbolKnownUseEmpty(function->getParentOp()))
    return makeConstant(type, 1, user);
  if (failed(function.insertArgument(function.getNumArguments(), type, {},
                                     user->getLoc())))
    return nullptr;
  return function.getArguments().back();
}

bool shrink::cutUses(Value value, Operation *place) {
  if (value.use_empty())
    return true;
  Value replacement = makeUp(value.getType(), place);
  if (replacement)
    value.replaceAllUsesWith(replacement);
  return bool(replacement);
}

bool shrink::sweep(Operation *root, const llvm::DenseSet<Location> &spared) {
  bool erasedAny = false;
  for (bool erased = true; std::exchange(erased, false);)
    root->walk<WalkOrder::PostOrder, ReverseIterator>([&](Operation *op) {
      if (op == root || spared.contains(op->getLoc()) || !isOpTriviallyDead(op))
        return;
      op->erase();
      erased = erasedAny = true;
    });
  return erasedAny;
}

Edit shrink::withSweep(ModuleOp module, Edit edit) {
  return [=]() mutable {
    // An op that is dead already may be what the fault needs. An edit may build
    // it anew, so it goes by its location.
    llvm::DenseSet<Location> spared;
    module.walk([&](Operation *op) {
      if (op->use_empty())
        spared.insert(op->getLoc());
    });
    if (!edit())
      return false;
    sweep(module, spared);
    return true;
  };
}

static bool isErasable(Operation *op) {
  return !op->hasTrait<OpTrait::IsTerminator>() &&
         !isa<SymbolOpInterface>(op) &&
         !(op->hasTrait<OpTrait::ConstantLike>() && !op->use_empty());
}

static bool eraseOp(Operation *op) {
  if (!llvm::all_of(op->getResults(),
                    [&](Value result) { return cutUses(result, op); }))
    return false;
  op->erase();
  return true;
}

void shrink::eraseSymbols(ModuleOp module, Edits &edits) {
  llvm::DenseSet<StringAttr> used;
  module.walk([&](Operation *op) {
    op->getAttrDictionary().walk([&](SymbolRefAttr use) {
      // A function may call itself.
      Operation *user = op->getParentOfType<SymbolOpInterface>();
      if (!user || user->getAttr(SymbolTable::getSymbolAttrName()) !=
                       use.getLeafReference())
        used.insert(use.getLeafReference());
    });
  });
  SmallVector<Operation *> unused;
  module.getBodyRegion().walk([&](SymbolOpInterface symbol) {
    if (!used.contains(symbol->getAttrOfType<StringAttr>(
            SymbolTable::getSymbolAttrName())))
      unused.push_back(symbol);
  });
  for (size_t length = llvm::bit_floor(unused.size()); length > 0; length /= 2)
    for (size_t start = 0; start < unused.size(); start += length)
      edits.push_back(
          [batch = llvm::to_vector(
               ArrayRef(unused).drop_front(start).take_front(length))] {
            for (Operation *symbol : batch)
              symbol->erase();
            return true;
          });
  // With its caller gone, a function has to be an entry to be run.
  for (Operation *symbol : unused)
    edits.push_back([=] {
      symbol->walk([](func::CallOp call) {
        auto callee = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(
            call, call.getCalleeAttr());
        if (callee && !callee.isExternal())
          callee.setPublic();
      });
      symbol->erase();
      return true;
    });
}

void shrink::eraseRegionOps(ModuleOp module, Edits &edits) {
  for (Operation *op : listOps(module))
    if (op->getNumRegions() != 0 && isErasable(op))
      edits.push_back(withSweep(module, [=] { return eraseOp(op); }));
}

void shrink::eraseDeadOps(ModuleOp module, Edits &edits) {
  edits.push_back([=] { return sweep(module); });
}

void shrink::eraseRuns(ModuleOp module, Edits &edits, size_t length) {
  auto ops = llvm::filter_to_vector(listOps(module), [](Operation *op) {
    return op->getNumRegions() == 0 && isErasable(op);
  });
  std::ranges::reverse(ops);
  for (size_t start = 0; start + length / 2 < ops.size(); start += length)
    edits.push_back(withSweep(
        module, [run = llvm::to_vector(
                     ArrayRef(ops).drop_front(start).take_front(length))] {
          return llvm::count_if(run, eraseOp) != 0;
        }));
}

void shrink::eraseSingleOps(ModuleOp module, Edits &edits) {
  for (auto ops = listOps(module); Operation *op : llvm::reverse(ops))
    if (isErasable(op))
      edits.push_back([=] { return eraseOp(op); });
}

/// Returns what a result of `op` could stand for: its operands, and the
/// arguments of the blocks around it.
static llvm::SetVector<Value> listStandIns(Operation *op) {
  llvm::SetVector<Value> values;
  values.insert_range(op->getOperands());
  for (Value operand : op->getOperands())
    if (Operation *definition = operand.getDefiningOp();
        definition && definition->getNumOperands() == 1)
      values.insert(definition->getOperand(0));
  for (Operation *inner = op;
       !isa<FunctionOpInterface, ModuleOp>(inner->getParentOp());
       inner = inner->getParentOp())
    values.insert_range(inner->getBlock()->getArguments());
  return values;
}

void shrink::bypassOps(ModuleOp module, Edits &edits) {
  for (auto ops = listOps(module); Operation *op : llvm::reverse(ops)) {
    if (op->hasTrait<OpTrait::ConstantLike>())
      continue;
    for (Value result : op->getResults()) {
      auto replaceBy = [&](std::function<Value()> make) {
        edits.push_back(withSweep(module, [=]() mutable {
          Value replacement = make();
          if (!replacement)
            return false;
          result.replaceAllUsesWith(replacement);
          if (op->use_empty() && op->getNumRegions() == 0)
            op->erase();
          return true;
        }));
      };
      if (result.use_empty())
        continue;
      for (Value standIn : listStandIns(op))
        if (standIn.getType() == result.getType() && standIn != result)
          replaceBy([=] { return standIn; });
      for (int64_t number : {0, 1})
        replaceBy([=] { return makeConstant(result.getType(), number, op); });
      // The op itself may have to stay, for its effects or other results.
      if (op->getNumRegions() != 0)
        replaceBy([=] { return makeUp(result.getType(), op); });
    }
  }
}

/// A wrong value often reaches an output only through ops that have nothing to
/// do with the fault.
void shrink::returnEarlier(ModuleOp module, Edits &edits) {
  for (auto function : module.getOps<func::FuncOp>()) {
    if (!function.getBody().hasOneBlock() ||
        !function.symbolKnownUseEmpty(module))
      continue;
    Operation *exit = function.front().getTerminator();
    for (Operation &op : function.front())
      for (Value result : op.getResults())
        if (op.getNextNode() != exit && !op.hasTrait<OpTrait::ConstantLike>())
          edits.push_back(withSweep(module, [=, last = &op]() mutable {
            exit->setOperands(result);
            while (exit->getPrevNode() != last)
              exit->getPrevNode()->erase();
            function.removeResAttrsAttr();
            function.setFunctionType(FunctionType::get(
                function.getContext(), function.getArgumentTypes(),
                result.getType()));
            return true;
          }));
  }
}
