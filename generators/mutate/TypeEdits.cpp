//===- TypeEdits.cpp - Varying the types of any op ------------------------===//

#include "generators/mutate/Mutator.h"
#include "lib/Core/CaseText.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;

/// Makes two casts of one, through another type.
bool Mutator::splitCast(Operation *op) {
  if (!isa<CastOpInterface>(op) || op->getNumOperands() != 1 ||
      op->getNumResults() != 1 || !op->isRegistered())
    return false;
  Value source = op->getOperand(0);
  OpBuilder builder(op);
  auto drawType = [&]() -> Type {
    auto shaped = dyn_cast<ShapedType>(source.getType());
    Type element = random.pick<Type>(
        {builder.getI8Type(), builder.getI16Type(), builder.getI32Type(),
         builder.getI64Type(), builder.getF16Type(), builder.getBF16Type(),
         builder.getF32Type(), builder.getF64Type()});
    return shaped ? shaped.clone(element) : element;
  };
  SmallVector<OperationName> names = {op->getName()};
  for (OperationName name : op->getContext()->getRegisteredOperationsByDialect(
           op->getName().getDialectNamespace()))
    if (name.hasInterface<CastOpInterface>() &&
        name.hasTrait<OpTrait::OneOperand>())
      names.push_back(name);
  for (int tries = 0; tries < 24; ++tries) {
    OperationState state(op->getLoc(),
                         tries % 2 ? random.pick(names) : names[0]);
    state.addOperands(source);
    state.addTypes(drawType());
    Operation *first = builder.create(state);
    op->setOperand(0, first->getResult(0));
    if (verifiesQuietly(first) && verifiesQuietly(op))
      return true;
    op->setOperand(0, source);
    first->erase();
  }
  return false;
}

/// Returns the vectors that ops, branches and regions connect with `start`.
static llvm::SetVector<Value> listConnectedVectors(Value start) {
  llvm::SetVector<Value> vectors;
  auto add = [&](ValueRange values) {
    for (Value value : values)
      if (isa<VectorType>(value.getType()))
        vectors.insert(value);
  };
  auto addAround = [&](Operation *op) {
    if (op->hasTrait<OpTrait::IsTerminator>()) {
      for (Block *successor : op->getSuccessors())
        add(successor->getArguments());
      if (isa<FunctionOpInterface>(op->getParentOp()))
        return;
      op = op->getParentOp();
    }
    add(op->getOperands());
    add(op->getResults());
    for (Region &region : op->getRegions())
      for (Block &block : region) {
        add(block.getArguments());
        add(block.empty() ? ValueRange() : block.back().getOperands());
      }
  };
  add(start);
  for (size_t next = 0; next < vectors.size(); ++next) {
    Value value = vectors[next];
    llvm::for_each(value.getUsers(), addAround);
    if (Operation *definition = value.getDefiningOp())
      addAround(definition);
  }
  return vectors;
}

/// Some verifiers overlook a vector that is scalable on one side of an op only.
static bool keepsScalability(Operation *op) {
  if (op->getName().getStringRef() == "vector.to_elements")
    return !cast<VectorType>(op->getOperand(0).getType()).isScalable();
  llvm::SmallDenseMap<int64_t, size_t, 4> byRank;
  SmallVector<Type> types(op->getOperandTypes());
  llvm::append_range(types, op->getResultTypes());
  return op->getName().getDialectNamespace() != "vector" ||
         llvm::all_of(types, [&](Type type) {
           auto vector = dyn_cast<VectorType>(type);
           return !vector ||
                  byRank.try_emplace(vector.getRank(),
                                     vector.getNumScalableDims())
                          .first->second == vector.getNumScalableDims();
         });
}

/// Makes one size scalable, in a vector of `op` and in all that hang together
/// with it. Where `vscale` is 1, the case means what it did.
bool Mutator::makeScalable(Operation *op) {
  func::FuncOp function = findUncalledFunction(op);
  SmallVector<Value> own(op->getOperands());
  llvm::append_range(own, op->getResults());
  llvm::erase_if(own, [](Value value) {
    auto type = dyn_cast<VectorType>(value.getType());
    return !type || type.getRank() == 0 || type.isScalable();
  });
  if (!function || own.empty())
    return false;
  Value start = random.pick(own);
  ArrayRef<int64_t> shape = cast<VectorType>(start.getType()).getShape();
  int64_t size =
      random.oneIn(3) ? shape[random.below(shape.size())] : shape.back();

  // Sizes that an op ties together must stay equal.
  llvm::SetVector<Value> vectors = listConnectedVectors(start);
  if (llvm::any_of(vectors, [&](Value vector) {
        return llvm::count(cast<VectorType>(vector.getType()).getShape(),
                           size) > 1;
      }))
    return false;
  SmallVector<std::pair<Value, Type>> oldTypes;
  SmallVector<std::pair<arith::ConstantOp, TypedAttr>> oldConstants;
  for (Value vector : vectors) {
    auto type = cast<VectorType>(vector.getType());
    SmallVector<bool> isScalable(type.getScalableDims());
    size_t dim = llvm::find(type.getShape(), size) - type.getShape().begin();
    if (dim == isScalable.size())
      continue;
    isScalable[dim] = true;
    oldTypes.emplace_back(vector, type);
    type = VectorType::get(type.getShape(), type.getElementType(), isScalable);
    vector.setType(type);
    // Only a splat can be scalable.
    auto constant = vector.getDefiningOp<arith::ConstantOp>();
    if (auto data = constant ? dyn_cast<DenseElementsAttr>(constant.getValue())
                             : nullptr) {
      oldConstants.emplace_back(constant, data);
      constant.setValueAttr(
          DenseElementsAttr::get(type, *data.value_begin<Attribute>()));
    }
  }
  FunctionType oldSignature = function.getFunctionType();
  TypeRange results = oldSignature.getResults();
  for (Block &block : function.getBody())
    if (isa<func::ReturnOp>(block.back()))
      results = block.back().getOperandTypes();
  function.setFunctionType(FunctionType::get(
      op->getContext(), function.front().getArgumentTypes(), results));
  WalkResult search = function.walk([](Operation *each) {
    return WalkResult(success(keepsScalability(each)));
  });
  if (!search.wasInterrupted() && verifiesQuietly(function))
    return true;
  for (auto [vector, type] : oldTypes)
    vector.setType(type);
  for (auto [constant, data] : oldConstants)
    constant.setValueAttr(data);
  function.setFunctionType(oldSignature);
  return false;
}
