//===- Shaped.cpp - What memrefs and tensors have in common ---------------===//

#include "lib/Interpreter/Ops/Shaped.h"

using namespace mlir;

namespace regionfuzz::interp {

void prepareResultLayout(Compiler &compiler, Instruction &self) {
  auto type = cast<ShapedType>(self.op->getResult(0).getType());
  if (type.hasRank())
    self.data = compiler.keep(Layout::of(*compiler.formats.get(type)));
}

bool getResultShape(Machine &machine, const Instruction &self,
                    ArrayRef<Slot> sources, Indices &shape) {
  return machine.getMixed(self, machine.getFormat(self.result).shape, sources,
                          shape);
}

bool checkResultShape(Machine &machine, const Instruction &self,
                      ArrayRef<int64_t> shape) {
  const Format &format = machine.getFormat(self.result);
  if (!cast<ShapedType>(format.type).hasRank())
    return true;
  bool conforms = shape.size() == format.shape.size();
  for (auto [actual, declared] : llvm::zip(shape, format.shape)) {
    if (conforms && ShapedType::isStatic(declared) && actual != declared) {
      machine.outcome.unequalSizes = {actual, declared};
      conforms = false;
    }
  }
  if (!conforms)
    machine.undefined(self, "shape or layout differs from the type");
  return conforms;
}

Flow setView(Machine &machine, const Instruction &self, View view) {
  view.element = self.resultFormat;
  if (!checkResultShape(machine, self, view.sizes) || !machine.burn(self, 4))
    return Flow::Stop;
  if (!self.data)
    return machine.set(self, Value::of(std::move(view)));

  // Takes over a static number. It must already be right, if it `matters`.
  bool conforms = true;
  auto conform = [&](int64_t &actual, int64_t declared, bool matters) {
    if (ShapedType::isDynamic(declared) || actual == declared)
      return;
    conforms &= !matters;
    view.hasOpenStrides = true;
    actual = declared;
  };
  const auto &layout = self.getData<Layout>();
  View expected =
      layout.isRowMajor ? View::contiguous(view.sizes) : layout.pattern;
  bool hasElements = countElements(view.sizes) != 0;
  conform(view.offset, expected.offset, hasElements);
  for (unsigned dim = 0; dim < view.getRank(); ++dim)
    conform(view.strides[dim], expected.strides[dim],
            hasElements && view.sizes[dim] > 1);
  if (!conforms)
    return machine.undefined(self, "shape or layout differs from the type");
  return machine.set(self, Value::of(std::move(view)));
}

Flow runReadElement(Machine &machine, const Instruction &self) {
  Indices indices;
  return continueIf(
      machine.getIndices(self, self.operands.drop_front(), indices) &&
      machine.load(self, machine.get(self, 0),
                   machine.getFormat(self.operands[0]), indices,
                   machine.slots[self.result]));
}

static std::optional<ArrayRef<int64_t>>
getOperandShape(Machine &machine, const Instruction &self, unsigned operand) {
  return machine.getShape(self, machine.get(self, operand),
                          machine.getFormat(self.operands[operand]));
}

Flow runDim(Machine &machine, const Instruction &self) {
  std::optional<ArrayRef<int64_t>> shape = getOperandShape(machine, self, 0);
  const Value &dim = machine.get(self, 1);
  if (!shape || !machine.require(self, dim))
    return Flow::Stop;
  if (dim.getBits() >= shape->size())
    return machine.undefined(self, "dimension out of range");
  return machine.set(self, Value::known((*shape)[dim.getBits()]));
}

Flow runRank(Machine &machine, const Instruction &self) {
  std::optional<ArrayRef<int64_t>> shape = getOperandShape(machine, self, 0);
  return shape ? machine.set(self, Value::known(shape->size())) : Flow::Stop;
}

/// Checks that the sizes in `parts` multiply to `whole`.
static bool checkProduct(Machine &machine, const Instruction &self,
                         ArrayRef<int64_t> parts, int64_t whole) {
  bool isNegative = llvm::any_of(parts, [](int64_t size) { return size < 0; });
  return machine.requireShape(
      self, whole,
      isNegative ? -1 : std::min<uint64_t>(countElements(parts), INT64_MAX));
}

bool readNewShape(Machine &machine, const Instruction &self,
                  ArrayRef<int64_t> old, Indices &shape) {
  const Format &format = machine.getFormat(self.operands[1]);
  std::optional<ArrayRef<int64_t>> rank = getOperandShape(machine, self, 1);
  if (!rank)
    return false;
  for (int64_t dim = 0; dim < rank->front(); ++dim) {
    Value size;
    if (!machine.load(self, machine.get(self, 1), format, dim, size) ||
        !machine.require(self, size))
      return false;
    shape.push_back(
        size.getInteger(format.element->width).trySExtValue().value_or(-1));
  }
  return checkProduct(machine, self, shape, countElements(old));
}

bool expandShape(Machine &machine, const Instruction &self,
                 ArrayRef<int64_t> old, ArrayRef<int64_t> staticShape,
                 ArrayAttr groups, Indices &shape) {
  ArrayRef<Slot> sizes = self.operands.drop_front();
  if (!machine.getMixed(self, staticShape, sizes, shape))
    return false;
  ArrayRef<int64_t> rest = shape;
  for (auto [size, group] : llvm::zip(old, groups.getAsRange<ArrayAttr>())) {
    if (!checkProduct(machine, self, rest.take_front(group.size()), size))
      return false;
    rest = rest.drop_front(group.size());
  }
  return checkProduct(machine, self, rest, 1);
}

Slice Slice::of(Operation *operation) {
  auto op = cast<OffsetSizeAndStrideOpInterface>(operation);
  return {op.getStaticOffsets(), op.getStaticSizes(), op.getStaticStrides(),
          unsigned(op.getOffsets().size() + op.getSizes().size() +
                   op.getStrides().size())};
}

bool Slice::read(Machine &machine, const Instruction &at, Indices &offsets,
                 Indices &sizes, Indices &strides) const {
  ArrayRef<Slot> rest = at.operands.take_back(numDynamic);
  if (!machine.getMixed(at, staticOffsets, rest, offsets) ||
      !machine.getMixed(at, staticSizes, rest, sizes) ||
      !machine.getMixed(at, staticStrides, rest, strides))
    return false;
  if (llvm::all_of(sizes, [](int64_t size) { return size >= 0; }))
    return true;
  machine.giveUp(at, "negative size");
  return false;
}

bool Slice::cut(Machine &machine, const Instruction &at, View &view) const {
  Indices offsets, sizes, strides;
  if (!read(machine, at, offsets, sizes, strides))
    return false;

  bool isEmpty = llvm::is_contained(sizes, 0);
  for (unsigned dim = 0; dim < view.getRank(); ++dim) {
    __int128 first = offsets[dim], last = first;
    if (sizes[dim] != 0)
      last += __int128(sizes[dim] - 1) * strides[dim];
    if (std::min(first, last) < 0 ||
        std::max(first, last) - (sizes[dim] == 0) >= view.sizes[dim]) {
      if (isEmpty)
        machine.giveUp(at, "empty slice out of bounds");
      else
        machine.undefined(at, "slice out of bounds");
      return false;
    }
    if (strides[dim] == 0 && sizes[dim] > 1) {
      machine.giveUp(at, "slice with a stride of zero");
      return false;
    }
    view.offset = multiplyAdd(offsets[dim], view.strides[dim], view.offset);
    view.sizes[dim] = sizes[dim];
    view.strides[dim] = multiplyAdd(view.strides[dim], strides[dim]);
  }
  return true;
}

void Slice::reduceRank(View &view, ArrayRef<int64_t> shape) const {
  // Only dimensions of static size 1 can go. Which of several neighbours do
  // changes no address, but it does change the stride of the one that stays.
  unsigned rank = view.getRank(), kept = 0;
  for (unsigned dim = 0; dim < rank; ++dim) {
    if (staticSizes[dim] == 1 && (kept == shape.size() || shape[kept] != 1) &&
        rank - dim > shape.size() - kept) {
      view.hasOpenStrides |= kept > 0 && view.sizes[kept - 1] == 1;
      continue;
    }
    view.sizes[kept] = view.sizes[dim];
    view.strides[kept++] = view.strides[dim];
  }
  view.sizes.truncate(kept);
  view.strides.truncate(kept);
}

} // namespace regionfuzz::interp
