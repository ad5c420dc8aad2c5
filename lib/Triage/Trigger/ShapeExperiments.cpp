//===- ShapeExperiments.cpp - Which shapes a failure needs ----------------===//

#include "lib/Triage/Trigger/Experiments.h"
#include "mlir/Dialect/Affine/IR/AffineMemoryOpInterfaces.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinDialect.h"
#include "regionfuzz/Interpreter/Input.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;
using Category = Fact::Category;

static Fact shape(const Twine &name) { return {Category::Shape, name.str()}; }

/// Gives `use` a value of its own that is equal to the one it has.
static bool separate(OpOperand &use) {
  if (auto result = dyn_cast<OpResult>(use.get())) {
    Operation *definition = result.getOwner();
    if (definition->getNumRegions() != 0)
      return false;
    use.set(OpBuilder(definition)
                .clone(*definition)
                ->getResult(result.getResultNumber()));
    return true;
  }
  auto argument = cast<BlockArgument>(use.get());
  auto function = dyn_cast<func::FuncOp>(argument.getOwner()->getParentOp());
  if (!function || !argument.getOwner()->isEntryBlock() ||
      failed(function.insertArgument(
          function.getNumArguments(), argument.getType(),
          function.getArgAttrDict(argument.getArgNumber()), argument.getLoc())))
    return false;
  use.set(function.getArguments().back());
  return true;
}

static StringRef describeAccess(Operation *op) {
  return isa<MemoryEffectOpInterface>(op) &&
                 hasSingleEffect<MemoryEffects::Read>(op)
             ? "read"
             : "write";
}

static void addSharing(ModuleOp module, Experiments &experiments) {
  llvm::DenseMap<Value, Operation *> lastUser;
  for (Operation *op : listOps(module))
    for (OpOperand &use : op->getOpOperands()) {
      Operation *earlier = std::exchange(lastUser[use.get()], op);
      Edit edit = [&use] { return separate(use); };
      if (!earlier)
        continue;
      if (!isa<BaseMemRefType>(use.get().getType()))
        experiments.push_back({shape("one value in two places"), {edit}});
      else if (auto first = earlier->getParentOfType<LoopLikeOpInterface>(),
               second = op->getParentOfType<LoopLikeOpInterface>();
               first && second && !first->isAncestor(second) &&
               !second->isAncestor(first))
        experiments.push_back(
            {{Category::Structure,
              llvm::formatv("a {0} and a later loop's {1} of one buffer",
                            describeAccess(earlier), describeAccess(op))},
             {edit}});
    }
}

/// Has the terminator of `use` pass on a copy.
static bool copyFirst(OpOperand &use) {
  OpBuilder builder(use.getOwner());
  builder.getContext()->loadDialect<arith::ArithDialect>();
  Location place = use.getOwner()->getLoc();
  Value yes =
      arith::ConstantOp::create(builder, place, builder.getBoolAttr(true));
  use.set(arith::SelectOp::create(builder, place, yes, use.get(), use.get()));
  return true;
}

static void addControlFlow(ModuleOp module, Experiments &experiments) {
  DominanceInfo dominance;
  for (Operation *op : listOps(module)) {
    if (!op->hasTrait<OpTrait::IsTerminator>())
      continue;
    if (!dominance.isReachableFromEntry(op->getBlock()))
      experiments.push_back({shape("an unreachable block"), {}, true});
    if (op->getNumSuccessors() != 0)
      experiments.push_back({{Category::Structure, "a branch"}, {}, true});
    for (OpOperand &use : op->getOpOperands())
      if (isa<BlockArgument>(use.get()) &&
          use.get().getParentBlock() == op->getBlock() &&
          !isa<FunctionOpInterface>(op->getParentOp()))
        experiments.push_back({shape("a block argument that is yielded"),
                               {[&use] { return copyFirst(use); }}});
  }
}

static bool makeSizesStatic(ModuleOp module) {
  bool found = false;
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](ShapedType type) -> Type {
    if (!type.hasRank() || type.hasStaticShape())
      return type;
    found = true;
    return type.clone(llvm::map_to_vector(type.getShape(), [](int64_t size) {
      return ShapedType::isDynamic(size) ? 4 : size;
    }));
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return found;
}

/// Returns `index` without its operations of `kinds`.
static AffineExpr dropOperations(AffineExpr index,
                                 ArrayRef<AffineExprKind> kinds) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(index);
  if (!binary)
    return index;
  AffineExpr lhs = dropOperations(binary.getLHS(), kinds);
  return llvm::is_contained(kinds, index.getKind())
             ? lhs
             : getAffineBinaryOpExpr(index.getKind(), lhs,
                                     dropOperations(binary.getRHS(), kinds));
}

/// Affine transforms reason about the form of a subscript.
static void addSubscripts(ModuleOp module, Experiments &experiments) {
  using Kind = AffineExprKind;
  const std::pair<StringRef, SmallVector<Kind>> forms[] = {
      {"a scaled subscript", {Kind::Mul}},
      {"a divided subscript", {Kind::FloorDiv, Kind::CeilDiv, Kind::Mod}}};
  for (Operation *op : listOps(module)) {
    auto held = op->getAttrOfType<AffineMapAttr>("map");
    if (!held ||
        !isa<affine::AffineReadOpInterface, affine::AffineWriteOpInterface>(op))
      continue;
    AffineMap map = held.getValue();
    for (const auto &[name, kinds] : forms) {
      AffineMap plain = AffineMap::get(
          map.getNumDims(), map.getNumSymbols(),
          llvm::map_to_vector(
              map.getResults(),
              [&](AffineExpr index) { return dropOperations(index, kinds); }),
          op->getContext());
      if (plain != map)
        experiments.push_back({.fact = shape(name),
                               .variants = {[=] {
                                 op->setAttr("map", AffineMapAttr::get(plain));
                                 return true;
                               }},
                               .op = op});
    }
  }
}

/// Flags, such as those on overflow, can be left at their default.
static void addFlags(ModuleOp module, Experiments &experiments) {
  for (Operation *op : listOps(module))
    for (NamedAttribute attribute : op->getAttrDictionary()) {
      StringAttr name = attribute.getName();
      Attribute value = attribute.getValue();
      if (!op->getDiscardableAttr(name) &&
          (isa<UnitAttr>(value) || !isa<BuiltinDialect>(value.getDialect())))
        experiments.push_back(
            {.fact = {Category::Attribute, "attribute " + name.str()},
             .variants = {[=] { return bool(op->removeAttr(name)); }},
             .op = op});
    }
}

/// What a pinned input has beyond its numbers.
static void addInputShapes(ModuleOp module, Experiments &experiments) {
  module.walk([&](FunctionOpInterface entry) {
    std::optional<interp::Input> input = interp::getPinnedInput(entry);
    if (input && input->vscale > 1)
      experiments.push_back(
          {shape("a scalable vector"), {[=] {
             return bool(entry->removeDiscardableAttr("regionfuzz.vscale"));
           }}});
    if (!input || llvm::none_of(input->arguments,
                                std::mem_fn(&interp::Input::Argument::alias)))
      return;
    for (interp::Input::Argument &argument : input->arguments)
      argument.alias = 0;
    experiments.push_back({shape("buffer arguments that alias"), {[=] {
                             interp::pinInput(entry, *input);
                             return true;
                           }}});
  });
}

void regionfuzz::listShapeExperiments(ModuleOp module,
                                      Experiments &experiments) {
  addSharing(module, experiments);
  addControlFlow(module, experiments);
  experiments.push_back(
      {shape("a dynamic size"), {[=] { return makeSizesStatic(module); }}});
  addInputShapes(module, experiments);
  listAttributeExperiments(module, experiments);
}

void regionfuzz::listAttributeExperiments(ModuleOp module,
                                          Experiments &experiments) {
  addFlags(module, experiments);
  addSubscripts(module, experiments);
}
