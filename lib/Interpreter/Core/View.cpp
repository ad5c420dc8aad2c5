//===- View.cpp - Shapes, strides and layouts -----------------------------===//

#include "lib/Interpreter/Ops/Affine.h"
#include <set>

using namespace mlir;

namespace regionfuzz::interp {

uint64_t countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (uint64_t size : shape)
    count = llvm::SaturatingMultiply(count, size);
  return count;
}

bool forEachIndex(ArrayRef<int64_t> shape,
                  function_ref<bool(ArrayRef<int64_t>)> visit) {
  if (llvm::is_contained(shape, 0))
    return true;
  for (Indices indices(shape.size()); visit(indices);) {
    int dim = int(shape.size()) - 1;
    for (; dim >= 0 && ++indices[dim] == shape[dim]; --dim)
      indices[dim] = 0;
    if (dim < 0)
      return true;
  }
  return false;
}

std::optional<size_t> getPosition(ArrayRef<int64_t> shape,
                                  ArrayRef<int64_t> indices) {
  if (shape.size() != indices.size())
    return std::nullopt;
  size_t position = 0;
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    if (uint64_t(indices[dim]) >= uint64_t(shape[dim]))
      return std::nullopt;
    position = position * shape[dim] + indices[dim];
  }
  return position;
}

View View::contiguous(ArrayRef<int64_t> shape) {
  return View().withShape(shape);
}

View View::withShape(ArrayRef<int64_t> shape) const {
  View view{allocated,     aligned,        element,
            offset,        Indices(shape), Indices(shape.size()),
            hasOpenStrides};
  int64_t stride = 1;
  for (size_t dim = shape.size(); dim-- > 0;) {
    view.strides[dim] = stride;
    stride = multiplyAdd(stride, shape[dim]);
  }
  return view;
}

bool View::isContiguous() const {
  int64_t stride = 1;
  for (unsigned dim = getRank(); dim-- > 0;) {
    if (sizes[dim] != 1 && strides[dim] != stride)
      return countElements(sizes) == 0;
    stride = multiplyAdd(stride, sizes[dim]);
  }
  return true;
}

int64_t View::getPosition(ArrayRef<int64_t> indices) const {
  int64_t position = offset;
  for (size_t dim = 0; dim < indices.size(); ++dim)
    position = multiplyAdd(indices[dim], strides[dim], position);
  return position;
}

bool View::forEachPosition(function_ref<bool(int64_t)> visit) const {
  if (isContiguous()) {
    uint64_t count = countElements(sizes), index = 0;
    while (index < count && visit(multiplyAdd(index, 1, offset)))
      ++index;
    return index == count;
  }
  return forEachIndex(sizes, [&](ArrayRef<int64_t> indices) {
    return visit(getPosition(indices));
  });
}

bool coincide(const View &lhs, const View &rhs) {
  if (lhs.getAddress(lhs.offset) != rhs.getAddress(rhs.offset) ||
      lhs.element != rhs.element || lhs.sizes != rhs.sizes)
    return false;
  for (unsigned dim = 0; dim < lhs.getRank(); ++dim)
    if (lhs.sizes[dim] > 1 && lhs.strides[dim] != rhs.strides[dim])
      return false;
  return true;
}

/// Returns the first address of `view`, and the one after its last.
static std::pair<Address, Address> getSpan(const View &view) {
  int64_t first = view.offset, last = view.offset;
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides)) {
    int64_t &end = stride < 0 ? first : last;
    end = multiplyAdd(size - 1, stride, end);
  }
  return {view.getAddress(first), view.getAddress(last) + view.element->size};
}

bool overlap(const View &lhs, const View &rhs) {
  if (getSpan(lhs).second <= getSpan(rhs).first ||
      getSpan(rhs).second <= getSpan(lhs).first)
    return false;
  SmallVector<Address, 16> starts;
  lhs.forEachPosition([&](int64_t position) {
    starts.push_back(lhs.getAddress(position));
    return true;
  });
  llvm::sort(starts);
  return !rhs.forEachPosition([&](int64_t position) {
    Address start = rhs.getAddress(position);
    const Address *next = llvm::upper_bound(starts, start - lhs.element->size);
    return next == starts.end() || *next >= start + rhs.element->size;
  });
}

Layout Layout::of(const Format &format) {
  Layout layout{View::contiguous(format.shape)};
  layout.pattern.element = format.element;
  auto memref = dyn_cast<MemRefType>(format.type);
  if (!memref || memref.getLayout().isIdentity())
    return layout;
  Indices strides;
  if (failed(memref.getStridesAndOffset(strides, layout.pattern.offset))) {
    layout.pattern.offset = 0;
    layout.irregular = memref.getLayout().getAffineMap();
    return layout;
  }
  layout.pattern.strides = strides;
  layout.isRowMajor = false;
  return layout;
}

View Layout::instantiate(ArrayRef<int64_t> shape) const {
  View view = View::contiguous(shape);
  view.element = pattern.element;
  if (isRowMajor)
    return view;
  view.offset = ShapedType::isStatic(pattern.offset) ? pattern.offset : 0;
  int64_t extent = 1;
  for (bool dynamic : {false, true}) {
    for (unsigned dim = view.getRank(); dim-- > 0;) {
      if (ShapedType::isDynamic(pattern.strides[dim]) != dynamic)
        continue;
      view.strides[dim] = dynamic ? extent : pattern.strides[dim];
      extent = multiplyAdd(std::max<int64_t>(shape[dim], 1) - 1,
                           view.strides[dim], extent);
    }
  }
  return view;
}

/// Returns whether each stride steps over all that the smaller ones reach.
static bool hasNestedStrides(const View &view) {
  SmallVector<std::pair<int64_t, int64_t>> dims;
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
    if (size > 1)
      dims.emplace_back(stride, size);
  llvm::sort(dims);
  int64_t reach = 0;
  for (auto [stride, size] : dims) {
    if (stride <= reach)
      return false;
    reach = multiplyAdd(size - 1, stride, reach);
  }
  return true;
}

bool Layout::keepsElementsApart(const View &view) const {
  std::set<Indices> places;
  if (!irregular)
    return hasNestedStrides(view) ||
           view.forEachPosition([&](int64_t position) {
             return places.insert({position}).second;
           });
  if (irregular.getNumSymbols() != 0)
    return false;
  SmallVector<AffineStep> steps = flatten(irregular);
  return forEachIndex(view.sizes, [&](ArrayRef<int64_t> indices) {
    Indices place;
    return evaluate(steps, indices, place) == AffineFault::None &&
           llvm::all_of(place, [](int64_t index) { return index >= 0; }) &&
           places.insert(place).second;
  });
}

} // namespace regionfuzz::interp
