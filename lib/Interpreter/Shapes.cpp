//===- Shapes.cpp - What memrefs and tensors have in common ---------------===//

#include "lib/Interpreter/Shapes.h"

using namespace mlir;

namespace regionfuzz::interp {

void prepareResultLayout(Compiler &compiler, Instruction &self) {
  auto type = cast<ShapedType>(self.op->getResult(0).getType());
  if (type.hasRank())
    self.data = compiler.keep(Layout::of(type));
}

Flow allocateResult(Machine &machine, const Instruction &self,
                    Storage storage) {
  const auto &layout = self.getData<Layout>();
  ArrayRef<Slot> sizes = self.operands;
  Indices shape;
  if (!machine.getMixed(self, layout.pattern.getShape(), sizes, shape))
    return Flow::Stop;
  std::optional<Scalar> handle = machine.allocate(self, layout, shape, storage);
  return handle ? machine.set(self, *handle) : Flow::Stop;
}

Flow setView(Machine &machine, const Instruction &self, View view) {
  const auto &layout = self.getData<Layout>();
  // Takes over a static number. It must already be right, if it `matters`.
  bool conforms = view.rank == layout.pattern.rank;
  auto conform = [&](int64_t &actual, int64_t declared, bool matters) {
    if (ShapedType::isDynamic(declared))
      return;
    conforms &= actual == declared || !matters;
    actual = declared;
  };
  for (unsigned dim = 0; dim < view.rank; ++dim)
    conform(view.sizes[dim], layout.pattern.sizes[dim], true);

  View expected =
      layout.isRowMajor ? View::contiguous(view.getShape()) : layout.pattern;
  bool hasElements = view.countElements() != 0;
  conform(view.offset, expected.offset, hasElements);
  for (unsigned dim = 0; dim < view.rank; ++dim)
    conform(view.strides[dim], expected.strides[dim],
            hasElements && view.sizes[dim] > 1);
  if (!conforms)
    return machine.undefined(self, "shape or layout differs from the type");
  return machine.burn(self, 4) ? machine.set(self, machine.addView(view))
                               : Flow::Stop;
}

Flow runReadElement(Machine &machine, const Instruction &self) {
  Indices indices;
  if (!machine.getIndices(self, self.operands.drop_front(), indices))
    return Flow::Stop;
  return machine.load(self, machine.get(self, 0), indices,
                      machine.slots[self.result]);
}

Flow runShapeCast(Machine &machine, const Instruction &self) {
  Scalar source = machine.get(self, 0);
  if (!self.data || !source.isKnown())
    return machine.set(self, source);
  return setView(machine, self, *machine.getView(self, source));
}

Flow runDim(Machine &machine, const Instruction &self) {
  const View *view = machine.getView(self, machine.get(self, 0));
  Scalar dim = machine.get(self, 1);
  if (!view || !machine.require(self, dim))
    return Flow::Stop;
  if (dim.bits >= view->rank)
    return machine.undefined(self, "dimension out of range");
  return machine.set(self, Scalar::known(view->sizes[dim.bits]));
}

Flow runRank(Machine &machine, const Instruction &self) {
  const View *view = machine.getView(self, machine.get(self, 0));
  return view ? machine.set(self, Scalar::known(view->rank)) : Flow::Stop;
}

Slice Slice::of(OffsetSizeAndStrideOpInterface op) {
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

std::optional<View> Slice::cut(Machine &machine, const Instruction &at,
                               Scalar whole) const {
  const View *source = machine.getView(at, whole);
  Indices offsets, sizes, strides;
  if (!source || !read(machine, at, offsets, sizes, strides))
    return std::nullopt;

  View view = *source;
  bool isEmpty = llvm::is_contained(sizes, 0);
  for (unsigned dim = 0; dim < view.rank; ++dim) {
    __int128 first = offsets[dim], last = first;
    if (sizes[dim] != 0)
      last += __int128(sizes[dim] - 1) * strides[dim];
    if (std::min(first, last) < 0 ||
        std::max(first, last) - (sizes[dim] == 0) >= view.sizes[dim]) {
      if (isEmpty)
        machine.giveUp(at, "empty slice out of bounds");
      else
        machine.undefined(at, "slice out of bounds");
      return std::nullopt;
    }
    if (strides[dim] == 0 && sizes[dim] > 1) {
      machine.giveUp(at, "slice with a stride of zero");
      return std::nullopt;
    }
    view.offset = multiplyAdd(offsets[dim], view.strides[dim], view.offset);
    view.sizes[dim] = sizes[dim];
    view.strides[dim] = multiplyAdd(view.strides[dim], strides[dim]);
  }
  return view;
}

View reduceRank(const View &view, const Slice &slice, const View &pattern) {
  // Only dimensions of static size 1 can go, and which of several neighbours do
  // changes no address.
  View result = view;
  result.rank = 0;
  for (unsigned dim = 0; dim < view.rank; ++dim) {
    if (slice.staticSizes[dim] == 1 &&
        (result.rank == pattern.rank || pattern.sizes[result.rank] != 1) &&
        view.rank - dim > pattern.rank - result.rank)
      continue;
    result.sizes[result.rank] = view.sizes[dim];
    result.strides[result.rank++] = view.strides[dim];
  }
  return result;
}

} // namespace regionfuzz::interp
