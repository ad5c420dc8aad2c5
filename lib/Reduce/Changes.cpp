//===- Changes.cpp - What a step did to the ops of a case -----------------===//

#include "lib/Reduce/Changes.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace mlir;
using namespace regionfuzz;

namespace {
class ChangeLister {
public:
  ChangeLister(ModuleOp before, ModuleOp after);

  std::set<std::string> lines;

private:
  bool isSame(Value old, Value now) const;
  std::string describeOperand(Operation *old, Value now) const;
  void compare(Operation *old, Operation *now);
  void add(Operation *old, const Twine &what);

  /// From an op of either module to the same op in the other.
  llvm::DenseMap<Operation *, Operation *> twins;
};
} // namespace

static bool isConstant(Operation *op) {
  return op && op->hasTrait<OpTrait::ConstantLike>();
}

/// Returns the predicates, kinds and flags of `op`.
static std::string describeModes(Operation *op) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (NamedAttribute held : op->getAttrDictionary())
    if (!isa<BuiltinDialect>(held.getValue().getDialect()) ||
        (isa<UnitAttr, IntegerAttr>(held.getValue()) &&
         !op->getDiscardableAttr(held.getName()) &&
         op->getName().getDialectNamespace() == "arith"))
      out << ' ' << held.getValue();
  return text;
}

/// A guard that is missing applies the usual rewrite to another form of its op:
/// one with a mask, an accumulator, another kind or a dimension that may be out
/// of bounds.
static std::string describeForm(Operation *op) {
  std::string form = describeModes(op);
  for (NamedAttribute held : op->getAttrDictionary())
    if (auto flags = dyn_cast<ArrayAttr>(held.getValue());
        flags &&
        llvm::is_contained(flags, BoolAttr::get(op->getContext(), false)))
      form += " a false " + held.getName().str();
  if (op->getNumRegions() == 0 && !isa<CallOpInterface>(op))
    form += llvm::formatv(" {0} operands",
                          llvm::count_if(op->getOperandTypes(), [](Type type) {
                            return !type.isIndex();
                          }));
  return form;
}

void ChangeLister::add(Operation *old, const Twine &what) {
  lines.insert((old->getName().getStringRef() + ": " + what).str());
  SmallVector<Operation *> matched = {old};
  for (Value operand : old->getOperands())
    if (Operation *definition = operand.getDefiningOp();
        definition && isa<ShapedType>(operand.getType()) &&
        !isConstant(definition))
      matched.push_back(definition);
  for (Operation *op : matched)
    if (std::string form = describeForm(op); !form.empty())
      lines.insert((op->getName().getStringRef() + formMark + form).str());
}

ChangeLister::ChangeLister(ModuleOp before, ModuleOp after) {
  llvm::DenseMap<Location, SmallVector<Operation *, 1>> originals;
  before.walk<WalkOrder::PreOrder>(
      [&](Operation *op) { originals[op->getLoc()].push_back(op); });
  SmallVector<Operation *> made;
  after.walk<WalkOrder::PreOrder>([&](Operation *op) {
    ArrayRef<Operation *> candidates = originals[op->getLoc()];
    const auto *twin = llvm::find_if(candidates, [&](Operation *old) {
      return old->getName() == op->getName() && !twins.contains(old);
    });
    if (twin == candidates.end())
      return made.push_back(op);
    twins[op] = *twin;
    twins[*twin] = op;
  });
  before.walk([&](Operation *old) {
    if (isConstant(old))
      return;
    if (Operation *now = twins.lookup(old))
      compare(old, now);
    else if (!old->hasTrait<OpTrait::IsTerminator>())
      add(old, "is erased");
  });
  for (Operation *op : made) {
    if (isConstant(op) || op->hasTrait<OpTrait::IsTerminator>())
      continue;
    ArrayRef<Operation *> sources = originals[op->getLoc()];
    Operation *old = sources.empty() ? before : sources.front();
    auto operands = llvm::map_range(op->getOperands(), [&](Value value) {
      return describeOperand(old, value);
    });
    add(old, "makes " + op->getName().getStringRef() + "(" +
                 (op->getNumRegions() ? "" : llvm::join(operands, ", ")) + ")" +
                 describeModes(op));
  }
}

bool ChangeLister::isSame(Value old, Value now) const {
  if (Attribute a, b; matchPattern(old, m_Constant(&a)))
    return matchPattern(now, m_Constant(&b)) && a == b;
  if (auto result = dyn_cast<OpResult>(old))
    return isa<OpResult>(now) &&
           twins.lookup(result.getOwner()) == now.getDefiningOp() &&
           result.getResultNumber() == cast<OpResult>(now).getResultNumber();
  return isa<BlockArgument>(now) &&
         twins.lookup(old.getParentBlock()->getParentOp()) ==
             now.getParentBlock()->getParentOp() &&
         cast<BlockArgument>(old).getArgNumber() ==
             cast<BlockArgument>(now).getArgNumber();
}

std::string ChangeLister::describeOperand(Operation *old, Value now) const {
  for (OpOperand &use : old->getOpOperands())
    if (isSame(use.get(), now))
      return "#" + std::to_string(use.getOperandNumber());
  Operation *definition = now.getDefiningOp();
  return isConstant(definition)                      ? "a constant"
         : definition && !twins.contains(definition) ? "new"
                                                     : "_";
}

void ChangeLister::compare(Operation *old, Operation *now) {
  if (twins.lookup(old->getParentOp()) != now->getParentOp())
    add(old, "moves");
  if (!llvm::equal(old->getResultTypes(), now->getResultTypes()))
    add(old, "is retyped");
  for (auto [from, to] : {std::pair(old, now), std::pair(now, old)})
    for (NamedAttribute held : from->getAttrDictionary())
      if (to->getAttr(held.getName()) != held.getValue() &&
          !held.getName().getValue().contains("attrs") &&
          !held.getName().getValue().starts_with("regionfuzz."))
        add(old, "changes " + held.getName().getValue() + describeModes(now));
  if (old->getNumOperands() != now->getNumOperands())
    return add(old, "gets another number of operands");
  for (auto [use, value] :
       llvm::zip(old->getOpOperands(), now->getOperands())) {
    Operation *definition = use.get().getDefiningOp();
    if (isSame(use.get(), value))
      continue;
    if (definition && !isConstant(definition) && !twins.contains(definition))
      add(definition, "is replaced by " + describeOperand(definition, value));
    else
      add(old, "operand " + Twine(use.getOperandNumber()) + " becomes " +
                   describeOperand(old, value));
  }
}

std::vector<std::string> regionfuzz::describeChanges(ModuleOp before,
                                                     ModuleOp after) {
  ChangeLister lister(before, after);
  return {lister.lines.begin(), lister.lines.end()};
}
