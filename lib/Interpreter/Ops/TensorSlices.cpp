//===- TensorSlices.cpp - The tensor ops that move slices -----------------===//

#include "lib/Interpreter/Ops/Shaped.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include <set>

using namespace mlir;

namespace regionfuzz::interp {
namespace {

Flow runExtractSlice(Machine &machine, const Instruction &self) {
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  Slice slice = Slice::of(self.op);
  View part = View::contiguous(source->shape);
  if (!slice.cut(machine, self, part))
    return Flow::Stop;
  slice.reduceRank(part, machine.getFormat(self.result).shape);
  Aggregate *result = checkResultShape(machine, self, part.sizes)
                          ? machine.setAggregate(self, part.sizes)
                          : nullptr;
  if (!result)
    return Flow::Stop;
  Value *element = result->elements.data();
  part.forEachPosition([&](int64_t position) {
    *element++ = source->elements[position];
    return true;
  });
  return Flow::Next;
}

/// Calls `put` with each element of the first operand, and its position in a
/// tensor of `shape`.
Flow insertSlice(Machine &machine, const Instruction &self,
                 ArrayRef<int64_t> shape,
                 function_ref<void(int64_t, const Value &)> put) {
  Slice slice = Slice::of(self.op);
  View part = View::contiguous(shape);
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  if (!source || !slice.cut(machine, self, part))
    return Flow::Stop;
  slice.reduceRank(part, machine.getFormat(self.operands[0]).shape);
  if (!machine.requireShape(self, source->shape, part.sizes) ||
      !machine.reserve(self, part.sizes))
    return Flow::Stop;
  const Value *element = source->elements.data();
  part.forEachPosition([&](int64_t position) {
    put(position, *element++);
    return true;
  });
  return Flow::Next;
}

Flow runInsertSlice(Machine &machine, const Instruction &self) {
  Aggregate *result = machine.setCopy(self, 1);
  if (!result)
    return Flow::Stop;
  return insertSlice(machine, self, result->shape,
                     [&](int64_t position, const Value &element) {
                       result->elements[position] = element;
                     });
}

void prepareParallelInsert(Compiler &compiler, Instruction &self) {
  auto shared = dyn_cast<BlockArgument>(self.op->getOperand(1));
  auto loop = dyn_cast<scf::ForallOp>(self.op->getParentOp()->getParentOp());
  if (!shared || !loop || shared.getOwner() != loop.getBody())
    return compiler.refuse(self, "insertion outside scf.forall");
  self.immediate =
      compiler.getSlot(loop.getResult(shared.getArgNumber() - loop.getRank()));
}

Flow runParallelInsert(Machine &machine, const Instruction &self) {
  Value &shared = machine.slots[self.immediate];
  Aggregate &result = shared.editAggregate();
  std::vector<Time> &insertedAt = machine.insertions[&shared];
  insertedAt.resize(result.elements.size());
  return insertSlice(
      machine, self, result.shape, [&](int64_t position, const Value &element) {
        // Of threads that write one element, any may come last.
        bool isContended = machine.clock.isConcurrent(insertedAt[position]);
        result.elements[position] =
            isContended ? Value::unspecified() : element;
        if (!isContended)
          insertedAt[position] = machine.clock.getTime();
      });
}

Flow runConcat(Machine &machine, const Instruction &self) {
  uint64_t dim = cast<tensor::ConcatOp>(self.op).getDim();
  Indices shape;
  for (Slot operand : self.operands) {
    const Aggregate *input = machine.getAggregate(self, machine.slots[operand]);
    if (!input)
      return Flow::Stop;
    Indices grown = input->shape;
    if (!shape.empty()) {
      shape[dim] = grown[dim] += shape[dim];
      if (!machine.requireShape(self, grown, shape))
        return Flow::Stop;
    }
    shape = grown;
  }
  Aggregate *result = checkResultShape(machine, self, shape)
                          ? machine.setAggregate(self, shape)
                          : nullptr;
  if (!result)
    return Flow::Stop;

  View part = View::contiguous(shape);
  for (Slot operand : self.operands) {
    const Aggregate &input = machine.slots[operand].getAggregate();
    const Value *element = input.elements.data();
    part.sizes = input.shape;
    part.forEachPosition([&](int64_t position) {
      result->elements[position] = *element++;
      return true;
    });
    part.offset += input.shape[dim] * part.strides[dim];
  }
  return Flow::Next;
}

/// The slices of a tensor that a gather or a scatter names.
struct Selection {
  /// The shape of all slices together.
  Indices shape;
  /// Their elements, as positions in the tensor.
  SmallVector<int64_t> positions;
};

/// `packed` is the slot of the tensor that holds the slices side by side.
std::optional<Selection> select(Machine &machine, const Instruction &self,
                                ArrayRef<int64_t> shape, const Value &indices,
                                ArrayRef<int64_t> dims, bool isUnique,
                                Slot packed) {
  const Aggregate *coordinates = machine.getAggregate(self, indices);
  if (!coordinates ||
      !machine.requireShape(self, coordinates->shape.back(), dims.size()))
    return std::nullopt;
  Selection selection{Indices(ArrayRef(coordinates->shape).drop_back()), {}};
  bool keepsRank = machine.getFormat(packed).shape.size() ==
                   selection.shape.size() + shape.size();
  View slice = View::contiguous(shape);
  for (auto [dim, size] : llvm::enumerate(slice.sizes)) {
    bool isIndexed = llvm::is_contained(dims, int64_t(dim));
    if (isIndexed)
      size = 1;
    if (!isIndexed || keepsRank)
      selection.shape.push_back(size);
  }
  if (!machine.reserve(self, selection.shape))
    return std::nullopt;

  unsigned width = machine.getFormat(self.operands.back()).element->width;
  std::set<int64_t> starts;
  for (ArrayRef<Value> rest = coordinates->elements; !rest.empty();) {
    slice.offset = 0;
    for (int64_t dim : dims) {
      const Value &coordinate = rest.consume_front();
      if (!machine.require(self, coordinate))
        return std::nullopt;
      APInt index = coordinate.getInteger(width);
      if (index.isNegative() || index.uge(shape[dim])) {
        machine.undefined(self, "access out of bounds");
        return std::nullopt;
      }
      slice.offset += index.getZExtValue() * slice.strides[dim];
    }
    if (isUnique && !starts.insert(slice.offset).second) {
      machine.undefined(self, "coordinates that are not unique");
      return std::nullopt;
    }
    slice.forEachPosition([&](int64_t position) {
      selection.positions.push_back(position);
      return true;
    });
  }
  return selection;
}

Flow runGather(Machine &machine, const Instruction &self) {
  auto op = cast<tensor::GatherOp>(self.op);
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  std::optional<Selection> selection =
      source ? select(machine, self, source->shape, machine.get(self, 1),
                      op.getGatherDims(), op.getUnique(), self.result)
             : std::nullopt;
  Aggregate *result =
      selection ? machine.setAggregate(self, selection->shape) : nullptr;
  if (!result)
    return Flow::Stop;
  for (auto [element, position] :
       llvm::zip(result->elements, selection->positions))
    element = source->elements[position];
  return Flow::Next;
}

Flow runScatter(Machine &machine, const Instruction &self) {
  const Aggregate *source = machine.getAggregate(self, machine.get(self, 0));
  Aggregate *result = source ? machine.setCopy(self, 1) : nullptr;
  std::optional<Selection> selection =
      result ? select(machine, self, result->shape, machine.get(self, 2),
                      cast<tensor::ScatterOp>(self.op).getScatterDims(),
                      /*isUnique=*/true, self.operands[0])
             : std::nullopt;
  if (!selection ||
      !machine.requireShape(self, source->shape, selection->shape))
    return Flow::Stop;
  for (auto [element, position] :
       llvm::zip(source->elements, selection->positions))
    result->elements[position] = element;
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getTensorSliceOps() {
  static const OpEntry entries[] = {
      {"tensor.extract_slice", runExtractSlice},
      {"tensor.insert_slice", runInsertSlice},
      {"tensor.parallel_insert_slice", runParallelInsert,
       prepareParallelInsert},
      {"tensor.concat", runConcat},
      {"tensor.gather", runGather},
      {"tensor.scatter", runScatter},
  };
  return entries;
}

} // namespace regionfuzz::interp
