//===- MemRefView.cpp - The memref ops that only make views ---------------===//

#include "lib/Interpreter/Ops/Shaped.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

/// Runs an op whose result is its first operand, as `change` leaves it.
template <bool (*change)(Machine &, const Instruction &, View &)>
Flow runViewOp(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  View view = *source;
  return change(machine, self, view) ? setView(machine, self, std::move(view))
                                     : Flow::Stop;
}

Flow runMemRefCast(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  return source.isKnown() ? setView(machine, self, source.getView())
                          : machine.set(self, source);
}

bool takeSubView(Machine &machine, const Instruction &self, View &view) {
  Slice slice = Slice::of(self.op);
  if (!slice.cut(machine, self, view))
    return false;
  slice.reduceRank(view, machine.getFormat(self.result).shape);
  return true;
}

bool reinterpret(Machine &machine, const Instruction &self, View &view) {
  Slice slice = Slice::of(self.op);
  ArrayRef<Slot> rest = self.operands.drop_front();
  Indices offsets;
  view.sizes.clear();
  view.strides.clear();
  view.hasOpenStrides = false;
  if (!machine.getMixed(self, slice.staticOffsets, rest, offsets) ||
      !machine.getMixed(self, slice.staticSizes, rest, view.sizes))
    return false;
  view.offset = offsets[0];
  for (auto [size, stride] : llvm::zip(view.sizes, slice.staticStrides)) {
    if (size < 0) {
      machine.giveUp(self, "negative size");
      return false;
    }
    // No address depends on the stride of a dimension of one element.
    if (size <= 1 && ShapedType::isDynamic(stride) &&
        machine.slots[rest[0]].getState() == Value::State::Unspecified) {
      rest.consume_front();
      view.strides.push_back(1);
      view.hasOpenStrides = true;
    } else if (!machine.getMixed(self, stride, rest, view.strides)) {
      return false;
    }
  }
  return true;
}

bool expand(Machine &machine, const Instruction &self, View &view) {
  auto op = cast<memref::ExpandShapeOp>(self.op);
  Indices shape;
  if (!expandShape(machine, self, view.sizes, op.getStaticOutputShape(),
                   op.getReassociation(), shape))
    return false;
  View expanded = view.withShape(shape);
  for (auto [dim, group] : llvm::enumerate(op.getReassociationIndices())) {
    int64_t stride = view.strides[dim];
    for (int64_t part : llvm::reverse(group)) {
      expanded.strides[part] = stride;
      stride = multiplyAdd(stride, shape[part]);
    }
  }
  view = expanded;
  return true;
}

bool collapse(Machine &machine, const Instruction &self, View &view) {
  View collapsed = view.withShape({});
  for (const ReassociationIndices &group :
       cast<memref::CollapseShapeOp>(self.op).getReassociationIndices()) {
    int64_t size = 1, stride = view.strides[group.back()];
    for (int64_t part : llvm::reverse(group)) {
      if (view.sizes[part] == 1)
        continue;
      if (size == 1) {
        stride = view.strides[part];
      } else if (view.strides[part] != multiplyAdd(size, stride) &&
                 countElements(view.sizes) != 0) {
        machine.undefined(self, "collapsing what is not contiguous");
        return false;
      }
      size = multiplyAdd(size, view.sizes[part]);
    }
    collapsed.sizes.push_back(size);
    collapsed.strides.push_back(stride);
    collapsed.hasOpenStrides |= size <= 1 && group.size() > 1;
  }
  view = collapsed;
  return true;
}

bool transpose(Machine &, const Instruction &self, View &view) {
  AffineMap permutation = cast<memref::TransposeOp>(self.op).getPermutation();
  View source = view;
  for (unsigned dim = 0; dim < view.getRank(); ++dim) {
    view.sizes[dim] = source.sizes[permutation.getDimPosition(dim)];
    view.strides[dim] = source.strides[permutation.getDimPosition(dim)];
  }
  return true;
}

bool reshape(Machine &machine, const Instruction &self, View &view) {
  Indices shape;
  if (!readNewShape(machine, self, view.sizes, shape))
    return false;
  if (!view.isContiguous()) {
    machine.undefined(self, "collapsing what is not contiguous");
    return false;
  }
  view = view.withShape(shape);
  return true;
}

/// The source is a row of bytes.
bool viewBytes(Machine &machine, const Instruction &self, View &view) {
  Indices shift, shape;
  if (!machine.getIndices(self, self.operands[1], shift) ||
      !getResultShape(machine, self, self.operands.drop_front(2), shape))
    return false;
  uint64_t available = view.sizes[0];
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; }) ||
      uint64_t(shift[0]) > available ||
      llvm::SaturatingMultiply(countElements(shape), self.resultFormat->size) >
          available - shift[0]) {
    machine.giveUp(self, "view out of bounds");
    return false;
  }
  // Lowered accesses are aligned, but the description does not ask for that.
  if ((view.aligned + shift[0]) % self.resultFormat->alignment != 0) {
    machine.giveUp(self, "a view that is not aligned");
    return false;
  }
  view = view.withShape(shape);
  view.aligned += shift[0];
  return true;
}

Flow runExtractMetadata(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source || !machine.burn(self, 4))
    return Flow::Stop;
  Value *results = machine.slots + self.result;
  unsigned rank = source->getRank();
  bool isEmpty = countElements(source->sizes) == 0;
  ArrayRef<int64_t> declared = self.getData<Layout>().pattern.strides;
  results[1] = Value::known(source->offset);
  for (unsigned dim = 0; dim < rank; ++dim) {
    bool isOpen = source->hasOpenStrides &&
                  (isEmpty || source->sizes[dim] == 1) &&
                  !self.getData<Layout>().isRowMajor &&
                  ShapedType::isDynamic(declared[dim]);
    results[2 + dim] = Value::known(source->sizes[dim]);
    results[2 + rank + dim] =
        isOpen ? Value::unspecified() : Value::known(source->strides[dim]);
  }
  return machine.set(self, Value::of(View{source->allocated, source->aligned,
                                          source->element}));
}

void prepareExtractMetadata(Compiler &compiler, Instruction &self) {
  self.data = compiler.keep(
      Layout::of(*compiler.formats.get(self.op->getOperand(0).getType())));
}

Flow runExtractPointer(Machine &machine, const Instruction &self) {
  const View *view = machine.getView(self, machine.get(self, 0));
  return view ? machine.set(self, Value::known(view->aligned)) : Flow::Stop;
}

/// Every buffer starts at an address that suits any alignment.
Flow runAssumeAlignment(Machine &machine, const Instruction &self) {
  const Value &source = machine.get(self, 0);
  uint64_t alignment = cast<memref::AssumeAlignmentOp>(self.op).getAlignment();
  bool isBroken =
      source.isKnown() &&
      source.getView().getAddress(source.getView().offset) % alignment != 0;
  return machine.set(self, isBroken ? Value::poison(self.op) : source);
}

Flow runDistinctObjects(Machine &machine, const Instruction &self) {
  for (auto [index, operand] : llvm::enumerate(self.operands)) {
    const View *view = machine.getView(self, machine.slots[operand]);
    if (!view || !machine.reserve(self, view->sizes))
      return Flow::Stop;
    // Only the accesses would be undefined, and those are not traced back.
    for (Slot earlier : self.operands.take_front(index))
      if (overlap(*view, machine.slots[earlier].getView()))
        return machine.giveUp(self, "distinct objects overlap");
    machine.slots[self.result + index] = machine.slots[operand];
  }
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getMemRefViewOps() {
  static const OpEntry entries[] = {
      {"memref.cast", runMemRefCast, prepareResultLayout},
      {"memref.subview", runViewOp<takeSubView>, prepareResultLayout},
      {"memref.reinterpret_cast", runViewOp<reinterpret>, prepareResultLayout},
      {"memref.expand_shape", runViewOp<expand>, prepareResultLayout},
      {"memref.collapse_shape", runViewOp<collapse>, prepareResultLayout},
      {"memref.transpose", runViewOp<transpose>, prepareResultLayout},
      {"memref.reshape", runViewOp<reshape>, prepareResultLayout},
      {"memref.view", runViewOp<viewBytes>, prepareResultLayout},
      {"memref.extract_strided_metadata", runExtractMetadata,
       prepareExtractMetadata},
      {"memref.extract_aligned_pointer_as_index", runExtractPointer},
      {"memref.memory_space_cast", runIdentity},
      {"memref.assume_alignment", runAssumeAlignment},
      {"memref.distinct_objects", runDistinctObjects},
      {"memref.dim", runDim},
      {"memref.rank", runRank},
  };
  return entries;
}

} // namespace regionfuzz::interp
