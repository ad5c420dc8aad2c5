//===- MemRefView.cpp - The memref ops that only make views ---------------===//

#include "lib/Interpreter/Shapes.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

Flow runSubView(Machine &machine, const Instruction &self) {
  Slice slice = Slice::of(cast<memref::SubViewOp>(self.op));
  std::optional<View> view = slice.cut(machine, self, machine.get(self, 0));
  if (!view)
    return Flow::Stop;
  return setView(machine, self,
                 reduceRank(*view, slice, self.getData<Layout>().pattern));
}

Flow runReinterpretCast(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  Indices offsets, sizes, strides;
  if (!source || !Slice::of(cast<memref::ReinterpretCastOp>(self.op))
                      .read(machine, self, offsets, sizes, strides))
    return Flow::Stop;
  View view = View::contiguous(sizes);
  view.buffer = source->buffer;
  view.offset = offsets[0];
  llvm::copy(strides, view.strides);
  return setView(machine, self, view);
}

Flow runExtractMetadata(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source || !machine.burn(self, 4))
    return Flow::Stop;
  Scalar *results = machine.slots + self.result;
  results[1] = Scalar::known(source->offset);
  for (unsigned dim = 0; dim < source->rank; ++dim) {
    results[2 + dim] = Scalar::known(source->sizes[dim]);
    results[2 + source->rank + dim] = Scalar::known(source->strides[dim]);
  }
  return machine.set(self, machine.addView(View{source->buffer}));
}

Flow runExpandShape(Machine &machine, const Instruction &self) {
  auto op = cast<memref::ExpandShapeOp>(self.op);
  const View *source = machine.getView(self, machine.get(self, 0));
  ArrayRef<Slot> sizes = self.operands.drop_front();
  Indices shape;
  if (!source ||
      !machine.getMixed(self, op.getStaticOutputShape(), sizes, shape))
    return Flow::Stop;
  View view = View::contiguous(shape);
  view.buffer = source->buffer;
  view.offset = source->offset;
  for (auto [dim, group] : llvm::enumerate(op.getReassociationIndices())) {
    int64_t product = 1;
    bool isSound = true;
    for (int64_t part : llvm::reverse(group)) {
      view.strides[part] = multiplyAdd(product, source->strides[dim]);
      isSound &=
          shape[part] >= 0 && !llvm::MulOverflow(product, shape[part], product);
    }
    if (!isSound || product != source->sizes[dim])
      return machine.undefined(self, "shapes differ");
  }
  return setView(machine, self, view);
}

Flow runCollapseShape(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  View view{source->buffer, 0, source->offset};
  for (const ReassociationIndices &group :
       cast<memref::CollapseShapeOp>(self.op).getReassociationIndices()) {
    int64_t size = 1, stride = source->strides[group.back()];
    for (int64_t part : llvm::reverse(group)) {
      if (source->sizes[part] == 1)
        continue;
      if (size == 1)
        stride = source->strides[part];
      else if (source->strides[part] != multiplyAdd(size, stride) &&
               source->countElements() != 0)
        return machine.undefined(self, "collapsing what is not contiguous");
      size = multiplyAdd(size, source->sizes[part]);
    }
    view.sizes[view.rank] = size;
    view.strides[view.rank++] = stride;
  }
  return setView(machine, self, view);
}

Flow runTranspose(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  AffineMap permutation = cast<memref::TransposeOp>(self.op).getPermutation();
  View view = *source;
  for (unsigned dim = 0; dim < view.rank; ++dim) {
    view.sizes[dim] = source->sizes[permutation.getDimPosition(dim)];
    view.strides[dim] = source->strides[permutation.getDimPosition(dim)];
  }
  return setView(machine, self, view);
}

Flow runIdentity(Machine &machine, const Instruction &self) {
  return machine.set(self, machine.get(self, 0));
}

} // namespace

ArrayRef<OpEntry> getMemRefViewOps() {
  static const OpEntry entries[] = {
      {"memref.cast", runShapeCast, prepareResultLayout},
      {"memref.subview", runSubView, prepareResultLayout},
      {"memref.reinterpret_cast", runReinterpretCast, prepareResultLayout},
      {"memref.expand_shape", runExpandShape, prepareResultLayout},
      {"memref.collapse_shape", runCollapseShape, prepareResultLayout},
      {"memref.transpose", runTranspose, prepareResultLayout},
      {"memref.extract_strided_metadata", runExtractMetadata},
      {"memref.memory_space_cast", runIdentity},
      {"memref.assume_alignment", runIdentity},
      {"memref.dim", runDim},
      {"memref.rank", runRank},
  };
  return entries;
}

} // namespace regionfuzz::interp
