//===- SimplifyDetails.cpp - Edits that keep the number of ops ------------===//

#include "lib/Reduce/Edits/Edits.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/IR/AttrTypeSubElements.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;

/// Lists simpler forms of `attribute`. Small numbers stay: making a loop empty
/// would often trade the fault for another.
static SmallVector<APFloat> listSimpler(const APFloat &number) {
  if (number.isZero() || (number.isInteger() && ilogb(number) < 6))
    return {};
  return {APFloat(number.getSemantics(), 1), APFloat(number.getSemantics(), 2)};
}

static SmallVector<Attribute> listSimpler(Attribute attribute) {
  SmallVector<Attribute> simpler;
  if (auto number = dyn_cast<IntegerAttr>(attribute);
      number && number.getValue().getSignificantBits() > 6) {
    const APInt &value = number.getValue();
    unsigned bits = value.getSignificantBits();
    for (const APInt &smaller :
         {APInt(value.getBitWidth(), 1), APInt(value.getBitWidth(), 2),
          value.ashr(bits - 4), value.ashr(bits / 2)})
      simpler.push_back(IntegerAttr::get(number.getType(), smaller));
  }
  if (auto elements = dyn_cast<DenseIntElementsAttr>(attribute);
      elements && !elements.isSplat() && !elements.empty()) {
    unsigned width = (*elements.begin()).getBitWidth();
    simpler.push_back(
        DenseElementsAttr::get(elements.getType(), APInt(width, 0)));
    uint64_t count = 0;
    simpler.push_back(
        elements.mapValues(elements.getElementType(), [&](const APInt &) {
          return APInt(64, ++count).zextOrTrunc(width);
        }));
  }
  if (auto elements = dyn_cast<DenseFPElementsAttr>(attribute);
      elements && !elements.isSplat() && !elements.empty() &&
      isa<FloatType>(elements.getElementType())) {
    uint64_t count = 0;
    simpler.push_back(elements.mapValues(
        elements.getElementType(), [&](const APFloat &number) {
          return APFloat(number.getSemantics(), ++count).bitcastToAPInt();
        }));
  }
  if (auto number = dyn_cast<FloatAttr>(attribute))
    for (const APFloat &value : listSimpler(number.getValue()))
      simpler.push_back(FloatAttr::get(number.getType(), value));
  if (auto elements = dyn_cast<DenseFPElementsAttr>(attribute);
      elements && elements.isSplat() &&
      isa<FloatType>(elements.getElementType()))
    for (const APFloat &value : listSimpler(elements.getSplatValue<APFloat>()))
      simpler.push_back(DenseElementsAttr::get(elements.getType(), value));
  // The indexing maps of a structured op.
  if (auto array = dyn_cast<ArrayAttr>(attribute))
    for (auto [index, element] : llvm::enumerate(array))
      for (Attribute map : isa<AffineMapAttr>(element)
                               ? listSimpler(element)
                               : SmallVector<Attribute>()) {
        SmallVector<Attribute> maps(array.getValue());
        maps[index] = map;
        simpler.push_back(ArrayAttr::get(array.getContext(), maps));
      }
  if (auto flags = dyn_cast<arith::IntegerOverflowFlagsAttr>(attribute))
    simpler.push_back(arith::IntegerOverflowFlagsAttr::get(
        flags.getContext(), arith::IntegerOverflowFlags::none));
  if (auto holder = dyn_cast<AffineMapAttr>(attribute)) {
    AffineMap map = holder.getValue();
    if (map.isPermutation())
      simpler.push_back(AffineMapAttr::get(AffineMap::getMultiDimIdentityMap(
          map.getNumDims(), map.getContext())));
    for (auto [index, result] : llvm::enumerate(map.getResults())) {
      if (map.getNumResults() > 1)
        simpler.push_back(AffineMapAttr::get(map.dropResult(index)));
      if (auto binary = dyn_cast<AffineBinaryOpExpr>(result))
        for (AffineExpr side : {binary.getLHS(), binary.getRHS()})
          simpler.push_back(AffineMapAttr::get(
              map.dropResult(index).insertResult(side, index)));
    }
  }
  llvm::erase(simpler, attribute);
  return simpler;
}

void shrink::simplifyAttributes(ModuleOp module, Edits &edits) {
  for (Operation *op : listOps(module)) {
    for (NamedAttribute attribute : op->getAttrDictionary()) {
      StringAttr name = attribute.getName();
      if (op->isRegistered() && op->getDiscardableAttr(name))
        edits.push_back([=] { return bool(op->removeDiscardableAttr(name)); });
      for (Attribute simpler : listSimpler(attribute.getValue()))
        edits.push_back([=] {
          op->setAttr(name, simpler);
          // It was derived from the old attributes.
          op->removeDiscardableAttr("linalg.memoized_indexing_maps");
          return true;
        });
    }
    // The inputs of a run are pinned here.
    auto function = dyn_cast<func::FuncOp>(op);
    for (unsigned index = 0; function && index < function.getNumArguments();
         ++index)
      for (NamedAttribute pin :
           function_interface_impl::getArgAttrs(function, index))
        for (Attribute simpler : listSimpler(pin.getValue()))
          edits.push_back([=]() mutable {
            function.setArgAttr(index, pin.getName(), simpler);
            return true;
          });
  }
}

bool shrink::replaceWithCall(Operation *op, ValueRange operands) {
  auto module = op->getParentOfType<ModuleOp>();
  IRRewriter rewriter(op);
  rewriter.getContext()->loadDialect<func::FuncDialect>();
  auto callee = func::FuncOp::create(
      op->getLoc(), "effect",
      rewriter.getFunctionType(operands.getTypes(), op->getResultTypes()));
  callee.setPrivate();
  SymbolTable(module).insert(callee);
  rewriter.replaceOpWithNewOp<func::CallOp>(op, callee, operands);
  return true;
}

void shrink::replaceUnregisteredOps(ModuleOp module, Edits &edits) {
  for (Operation *op : listOps(module))
    if (!op->isRegistered() && op->getNumRegions() == 0)
      edits.push_back([=] { return replaceWithCall(op, op->getOperands()); });
}

/// Gives an access the dialect of the loop around it, so that one from the
/// other dialect stays only if the fault needs it.
void shrink::simplifyAccesses(ModuleOp module, Edits &edits) {
  module.walk([&](memref::CopyOp copy) {
    // Where only its running matters, a call without operands says so.
    edits.push_back(
        withSweep(module, [=] { return replaceWithCall(copy, {}); }));
  });
  for (Operation *op : listOps(module)) {
    auto loop = op->getParentOfType<LoopLikeOpInterface>();
    if (!loop || !isa<memref::LoadOp, memref::StoreOp, affine::AffineLoadOp,
                      affine::AffineStoreOp>(op))
      continue;
    bool toAffine = isa<affine::AffineDialect>(loop->getDialect());
    if (toAffine == isa<affine::AffineDialect>(op->getDialect()))
      continue;
    edits.push_back([=] {
      IRRewriter rewriter(op);
      rewriter.getContext()->loadDialect<memref::MemRefDialect>();
      bool stores = op->getNumResults() == 0;
      Value buffer = op->getOperand(stores);
      SmallVector<Value> indices(op->getOperands().drop_front(stores + 1));
      if (!toAffine) {
        AffineMap map = op->getAttrOfType<AffineMapAttr>("map").getValue();
        auto subscripts =
            affine::expandAffineMap(rewriter, op->getLoc(), map, indices);
        if (!subscripts)
          return false;
        indices.assign(subscripts->begin(), subscripts->end());
      }
      if (stores && toAffine)
        rewriter.replaceOpWithNewOp<affine::AffineStoreOp>(
            op, op->getOperand(0), buffer, indices);
      else if (stores)
        rewriter.replaceOpWithNewOp<memref::StoreOp>(op, op->getOperand(0),
                                                     buffer, indices);
      else if (toAffine)
        rewriter.replaceOpWithNewOp<affine::AffineLoadOp>(op, buffer, indices);
      else
        rewriter.replaceOpWithNewOp<memref::LoadOp>(op, buffer, indices);
      return true;
    });
  }
}

void shrink::narrowTypes(ModuleOp module, Edits &edits) {
  edits.push_back([=]() mutable {
    Builder builder(module);
    Type wide = builder.getI64Type(), narrow = builder.getI32Type();
    bool found = false;
    AttrTypeReplacer replacer;
    replacer.addReplacement([&](IntegerType type) -> Type {
      found |= type == wide;
      return type == wide ? narrow : type;
    });
    replacer.addReplacement([&](IntegerAttr number) -> Attribute {
      return number.getType() == wide
                 ? IntegerAttr::get(narrow, number.getValue().trunc(32))
                 : number;
    });
    replacer.addReplacement([&](DenseIntElementsAttr elements) -> Attribute {
      return elements.getElementType() == wide
                 ? elements.mapValues(
                       narrow,
                       [](const APInt &value) { return value.trunc(32); })
                 : elements;
    });
    // Other ops have i64 attributes that are not values.
    for (Operation *op : listOps(module))
      replacer.replaceElementsIn(
          op,
          isa<arith::ConstantOp, func::FuncOp, memref::GlobalOp, cf::SwitchOp>(
              op),
          /*replaceLocs=*/false, /*replaceTypes=*/true);
    return found;
  });
}
