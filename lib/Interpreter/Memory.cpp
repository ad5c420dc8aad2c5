//===- Memory.cpp - Buffers, views of them, and races ---------------------===//

#include "lib/Interpreter/Affine.h"
#include "lib/Interpreter/Machine.h"
#include <set>

using namespace mlir;

namespace regionfuzz::interp {

/// In all buffers of a run together, freed ones too.
constexpr uint64_t maxCells = 1 << 22;

View View::contiguous(ArrayRef<int64_t> shape) {
  View view;
  view.rank = shape.size();
  int64_t stride = 1;
  for (unsigned dim = view.rank; dim-- > 0;) {
    view.sizes[dim] = shape[dim];
    view.strides[dim] = stride;
    stride = multiplyAdd(stride, shape[dim]);
  }
  return view;
}

uint64_t View::countElements() const {
  uint64_t count = 1;
  for (uint64_t size : getShape())
    count = llvm::SaturatingMultiply(count, size);
  return count;
}

bool View::forEachAddress(function_ref<bool(int64_t)> visit) const {
  if (llvm::is_contained(getShape(), 0))
    return true;
  int64_t indices[maxRank] = {};
  for (int64_t address = offset; visit(address);) {
    int dim = int(rank) - 1;
    for (; dim >= 0 && ++indices[dim] == sizes[dim]; --dim) {
      address = multiplyAdd(1 - sizes[dim], strides[dim], address);
      indices[dim] = 0;
    }
    if (dim < 0)
      return true;
    address = multiplyAdd(1, strides[dim], address);
  }
  return false;
}

Layout Layout::of(ShapedType type) {
  Layout layout{View::contiguous(type.getShape())};
  auto memref = dyn_cast<MemRefType>(type);
  if (!memref || memref.getLayout().isIdentity())
    return layout;
  SmallVector<int64_t> strides;
  if (failed(memref.getStridesAndOffset(strides, layout.pattern.offset))) {
    layout.pattern.offset = 0;
    layout.irregular = memref.getLayout().getAffineMap();
    return layout;
  }
  llvm::copy(strides, layout.pattern.strides);
  layout.isRowMajor = false;
  return layout;
}

View Layout::instantiate(ArrayRef<int64_t> shape) const {
  View view = View::contiguous(shape);
  if (isRowMajor)
    return view;
  view.offset = ShapedType::isStatic(pattern.offset) ? pattern.offset : 0;
  int64_t extent = 1;
  for (bool dynamic : {false, true}) {
    for (unsigned dim = view.rank; dim-- > 0;) {
      if (ShapedType::isDynamic(pattern.strides[dim]) != dynamic)
        continue;
      view.strides[dim] = dynamic ? extent : pattern.strides[dim];
      extent = multiplyAdd(std::max<int64_t>(shape[dim], 1) - 1,
                           view.strides[dim], extent);
    }
  }
  return view;
}

/// Returns the cells that `view` spans from address 0, or more than any limit.
static uint64_t getExtent(const View &view) {
  if (view.countElements() == 0)
    return 0;
  uint64_t last = view.offset;
  for (unsigned dim = 0; dim < view.rank; ++dim)
    last = llvm::SaturatingMultiplyAdd<uint64_t>(view.sizes[dim] - 1,
                                                 view.strides[dim], last);
  return std::max(llvm::SaturatingAdd<uint64_t>(last, 1), view.countElements());
}

/// Returns whether each element of `view` has a place of its own.
static bool keepsElementsApart(const Layout &layout, const View &view) {
  std::set<Indices> places;
  if (!layout.irregular)
    return layout.isRowMajor || view.forEachAddress([&](int64_t address) {
      return places.insert({address}).second;
    });
  if (layout.irregular.getNumSymbols() != 0)
    return false;
  SmallVector<AffineStep> steps = flatten(layout.irregular);
  return view.forEachAddress([&](int64_t address) {
    Indices indices, place;
    for (unsigned dim = 0; dim < view.rank; ++dim)
      indices.push_back(address / view.strides[dim] % view.sizes[dim]);
    return evaluate(steps, indices, place) == AffineFault::None &&
           llvm::all_of(place, [](int64_t index) { return index >= 0; }) &&
           places.insert(place).second;
  });
}

Scalar Machine::addView(const View &view) {
  views.push_back(view);
  return Scalar::known(views.size() - 1);
}

std::optional<Scalar> Machine::allocate(const Instruction &at,
                                        const Layout &layout,
                                        ArrayRef<int64_t> shape,
                                        Storage storage) {
  auto refuse = [&](StringRef reason) {
    giveUp(at, reason);
    return std::nullopt;
  };
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; }))
    return refuse("negative size");
  View view = layout.instantiate(shape);
  uint64_t extent = getExtent(view);
  if (extent > maxCells - cells.size())
    return refuse("too much memory");
  bool isPlain = layout.isRowMajor && !layout.irregular;
  if (!burn(at, isPlain ? extent / 4 : extent * 4))
    return std::nullopt;
  if (!isPlain && !keepsElementsApart(layout, view))
    return refuse("unsupported layout");

  view.buffer = buffers.size();
  buffers.push_back({uint32_t(cells.size()), uint32_t(extent), storage});
  cells.append(extent, Cell{Scalar::poison(at.op).bits});
  if (storage == Storage::Stack)
    allocas.push_back(view.buffer);
  return addView(view);
}

std::optional<Scalar> Machine::allocate(const Instruction &at, Type type,
                                        ArrayRef<int64_t> shape,
                                        ArrayRef<Scalar> elements,
                                        Storage storage) {
  auto memref = dyn_cast<MemRefType>(type);
  std::optional<Scalar> handle =
      allocate(at, memref ? Layout::of(memref) : Layout(), shape, storage);
  if (!handle)
    return std::nullopt;
  Cell *first = cells.data() + buffers.back().firstCell;
  views.back().forEachAddress([&](int64_t address) {
    first[address].set(elements.consume_front());
    return true;
  });
  return handle;
}

Cell *Machine::locate(const Instruction &at, const View &view,
                      int64_t address) {
  const Buffer &buffer = buffers[view.buffer];
  if (buffer.isLive && uint64_t(address) < buffer.size)
    return &cells[buffer.firstCell + address];
  undefined(at, buffer.isLive ? "access out of bounds" : "use after free");
  return nullptr;
}

Cell *Machine::locate(const Instruction &at, Scalar handle,
                      ArrayRef<int64_t> indices) {
  const View *view = getView(at, handle);
  if (!view)
    return nullptr;
  int64_t address = view->offset;
  bool inBounds = indices.size() == view->rank;
  for (unsigned dim = 0; inBounds && dim < view->rank; ++dim) {
    inBounds = uint64_t(indices[dim]) < uint64_t(view->sizes[dim]);
    address = multiplyAdd(indices[dim], view->strides[dim], address);
  }
  return locate(at, *view, inBounds ? address : -1);
}

bool Machine::read(const Instruction &at, Cell *cell, Scalar &value) {
  if (!cell)
    return false;
  value = cell->get();
  if (!clock.isInLoop())
    return true;
  if (clock.isConcurrent(cell->writtenAt)) {
    undefined(at, "data race");
    return false;
  }
  // One reader is enough: whatever races with this read in future also races
  // with an earlier one that is concurrent with it.
  if (!clock.isConcurrent(cell->readAt))
    cell->readAt = clock.getTime();
  return true;
}

bool Machine::write(const Instruction &at, Cell *cell, Scalar value) {
  if (!cell)
    return false;
  cell->set(value);
  if (!clock.isInLoop())
    return true;
  if (clock.isConcurrent(cell->writtenAt) || clock.isConcurrent(cell->readAt)) {
    undefined(at, "data race");
    return false;
  }
  cell->writtenAt = clock.getTime();
  cell->atomicKind = 0;
  return true;
}

bool Machine::checkWritable(const Instruction &at, const View &view) {
  if (buffers[view.buffer].storage != Storage::Constant)
    return true;
  undefined(at, "write to a constant");
  return false;
}

Flow Machine::load(const Instruction &at, Scalar handle,
                   ArrayRef<int64_t> indices, Scalar &value) {
  return read(at, locate(at, handle, indices), value) ? Flow::Next : Flow::Stop;
}

Flow Machine::store(const Instruction &at, Scalar handle,
                    ArrayRef<int64_t> indices, Scalar value) {
  return write(at, locate(at, handle, indices), value) &&
                 checkWritable(at, views[handle.bits])
             ? Flow::Next
             : Flow::Stop;
}

bool Machine::readAll(const Instruction &at, const View &view,
                      SmallVectorImpl<Scalar> &elements) {
  return burn(at, view.countElements()) &&
         view.forEachAddress([&](int64_t address) {
           return read(at, locate(at, view, address), elements.emplace_back());
         });
}

bool Machine::writeAll(const Instruction &at, const View &view,
                       ArrayRef<Scalar> elements) {
  return view.forEachAddress([&](int64_t address) {
    return checkWritable(at, view) &&
           write(at, locate(at, view, address), elements.consume_front());
  });
}

bool Machine::capture(const Instruction &at, Scalar value, Type type,
                      Datum &datum) {
  datum.type = type;
  if (!value.isKnown() || getScalarWidth(type)) {
    datum.elements.push_back(value);
    return true;
  }
  const View &view = views[value.bits];
  if (!buffers[view.buffer].isLive) {
    datum.elements.push_back(Scalar::poison(nullptr));
    return true;
  }
  llvm::append_range(datum.shape, view.getShape());
  return readAll(at, view, datum.elements);
}

} // namespace regionfuzz::interp
