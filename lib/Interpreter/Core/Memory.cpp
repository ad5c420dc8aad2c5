//===- Memory.cpp - Allocating, accessing and freeing ---------------------===//

#include "lib/Interpreter/Core/Machine.h"

using namespace mlir;

namespace regionfuzz::interp {

/// In all live buffers of a run together.
constexpr uint64_t maxBytes = 1 << 26;
constexpr uint64_t maxBuffers = 1 << 20;
/// Moving this many bytes costs as much as one op.
constexpr uint64_t bytesPerFuel = 16;

/// Converts between a buffer's number and the upper bits of its addresses. Both
/// ways of numbering keep clear of null.
static uint64_t renumber(uint64_t number, bool isMoved, bool toAddress) {
  if (isMoved)
    return (2 * maxBuffers - 1) ^ number;
  return toAddress ? number + 1 : number - 1;
}

std::optional<Address> Machine::allocate(const Instruction &at, uint64_t size,
                                         Storage storage) {
  ++memoryChanges;
  if (size > maxBytes - liveBytes || buffers.size() == maxBuffers) {
    giveUp(at, "too much memory");
    return std::nullopt;
  }
  if (!burn(at, size / (4 * bytesPerFuel)))
    return std::nullopt;
  liveBytes += size;
  if (storage == Storage::Stack)
    allocas.push_back(buffers.size());
  buffers.emplace_back(size, storage, at.op, options.filler);
  return renumber(buffers.size() - 1, options.movesBuffers, /*toAddress=*/true)
         << offsetBits;
}

Buffer *Machine::findBuffer(Address address) {
  uint64_t number = renumber(address >> offsetBits, options.movesBuffers,
                             /*toAddress=*/false);
  return number < buffers.size() ? &buffers[number] : nullptr;
}

Buffer *Machine::locate(const Instruction &at, Address address, uint64_t size) {
  Buffer *buffer = findBuffer(address);
  if (buffer && buffer->isLive && size <= buffer->size &&
      getOffset(address) <= buffer->size - size)
    return buffer;
  undefined(at, buffer && !buffer->isLive ? "use after free"
                                          : "access out of bounds");
  return nullptr;
}

bool Machine::free(const Instruction &at, Address address) {
  ++memoryChanges;
  Buffer *buffer = locate(at, address, 0);
  if (!buffer)
    return false;
  if (buffer->storage != Storage::Heap || getOffset(address) != 0) {
    undefined(at, "freeing what is not on the heap");
    return false;
  }
  // Freeing races with accesses as writing does.
  if (!buffer->accesses.empty() && !noteWrite(at, *buffer, 0, buffer->size))
    return false;
  liveBytes -= buffer->size;
  buffer->release();
  return true;
}

void Machine::freeAllocas(size_t remaining) {
  while (allocas.size() > remaining) {
    Buffer &buffer = buffers[allocas.pop_back_val()];
    liveBytes -= buffer.size;
    buffer.release();
  }
}

bool Machine::checkOrdered(const Instruction &at, Time earlier) {
  if (!clock.isConcurrent(earlier))
    return true;
  if (!clock.forbidsRaceWith(earlier))
    return chooseOrder(at, "unordered iterations access one element");
  undefined(at, "data race");
  return false;
}

static MutableArrayRef<Accesses> getAccesses(Buffer &buffer, uint64_t offset,
                                             uint64_t size) {
  buffer.accesses.resize(buffer.size);
  return MutableArrayRef(buffer.accesses).slice(offset, size);
}

Buffer *Machine::prepareRead(const Instruction &at, Address address,
                             uint64_t size) {
  Buffer *buffer = locate(at, address, size);
  if (!buffer || !clock.isInLoop())
    return buffer;
  for (Accesses &byte : getAccesses(*buffer, getOffset(address), size)) {
    if (!checkOrdered(at, byte.writtenAt))
      return nullptr;
    // One reader is enough: whatever races with this read in future also races
    // with an earlier one that is concurrent with it.
    if (!clock.isConcurrent(byte.readAt))
      byte.readAt = clock.getTime();
  }
  return buffer;
}

bool Machine::noteWrite(const Instruction &at, Buffer &buffer, uint64_t offset,
                        uint64_t size) {
  if (!clock.isInLoop())
    return true;
  for (Accesses &byte : getAccesses(buffer, offset, size)) {
    if (!checkOrdered(at, byte.writtenAt) || !checkOrdered(at, byte.readAt))
      return false;
    byte.writtenAt = clock.getTime();
    byte.atomicKind = 0;
  }
  return true;
}

bool Machine::checkWritable(const Instruction &at, Buffer &buffer) {
  ++memoryChanges;
  buffer.lastWriter = at.op;
  if (buffer.storage == Storage::Constant)
    undefined(at, "write to a constant");
  else if (buffer.mayBeShared)
    giveUp(at, "write to a buffer that a clone or a tensor may share");
  return buffer.storage != Storage::Constant && !buffer.mayBeShared;
}

Buffer *Machine::prepareWrite(const Instruction &at, Address address,
                              uint64_t size) {
  Buffer *buffer = locate(at, address, size);
  return buffer && noteWrite(at, *buffer, getOffset(address), size) &&
                 checkWritable(at, *buffer)
             ? buffer
             : nullptr;
}

bool Machine::load(const Instruction &at, Address address, const Format &format,
                   Value &value) {
  uint64_t size = getStoreSize(format);
  Buffer *buffer = prepareRead(at, address, size);
  if (!buffer || !burn(at, size / bytesPerFuel))
    return false;
  value = buffer->read(getOffset(address), format);
  outcome.hasOpenBits |= buffer->hasShownOpenBits;
  return true;
}

bool Machine::store(const Instruction &at, Address address,
                    const Format &format, const Value &value) {
  uint64_t size = getStoreSize(format);
  Buffer *buffer = prepareWrite(at, address, size);
  if (!buffer || !burn(at, size / bytesPerFuel))
    return false;
  buffer->write(getOffset(address), format, value);
  return true;
}

bool Machine::copy(const Instruction &at, Address target, Address source,
                   uint64_t size) {
  if (size == 0)
    return true;
  Buffer *from = prepareRead(at, source, size);
  Buffer *to = from ? prepareWrite(at, target, size) : nullptr;
  if (!to || !burn(at, size / bytesPerFuel))
    return false;
  to->copy(getOffset(target), *from, getOffset(source), size);
  return true;
}

bool Machine::updateAtomically(
    const Instruction &at, Address address, const Format &format, uint8_t kind,
    function_ref<std::optional<Value>(const Value &)> update) {
  uint64_t offset = getOffset(address), size = getStoreSize(format);
  Buffer *buffer = locate(at, address, size);
  if (!buffer || !checkWritable(at, *buffer))
    return false;

  bool orderShows = false;
  if (clock.isInLoop()) {
    for (Accesses &byte : getAccesses(*buffer, offset, size)) {
      if ((!byte.atomicKind && !checkOrdered(at, byte.writtenAt)) ||
          !checkOrdered(at, byte.readAt))
        return false;
      if (clock.isConcurrent(byte.writtenAt))
        orderShows |= kind == 1 || kind != byte.atomicKind;
      else
        byte.writtenAt = clock.getTime();
      byte.atomicKind = orderShows ? 1 : kind;
    }
  }
  Value old = buffer->read(offset, format);
  outcome.hasOpenBits |= buffer->hasShownOpenBits;
  // A later iteration may come first, so the value read is never known.
  set(at, clock.isInLoop() ? Value::unspecified() : old);
  std::optional<Value> updated = update(old);
  buffer = updated ? locate(at, address, size) : nullptr;
  if (buffer)
    buffer->write(offset, format, orderShows ? Value::unspecified() : *updated);
  return buffer;
}

/// MLIR's deallocation leaves such a buffer, and one of `malloc`, to the user.
static bool isFreedByHand(Operation *origin) {
  return origin->hasAttr("bufferization.manual_deallocation") ||
         llvm::none_of(origin->getResultTypes(), llvm::IsaPred<BaseMemRefType>);
}

Operation *Machine::findLeak(ArrayRef<Address> roots) {
  SmallVector<Buffer *> reached;
  llvm::SmallPtrSet<Buffer *, 8> seen;
  auto reach = [&](Buffer *buffer) {
    if (buffer && seen.insert(buffer).second)
      reached.push_back(buffer);
  };
  auto isLeaked = [&](Buffer &buffer) {
    return buffer.isLive && buffer.storage == Storage::Heap &&
           !seen.contains(&buffer) && !isFreedByHand(buffer.origin);
  };
  for (Address root : roots)
    reach(findBuffer(root));
  if (llvm::none_of(buffers, isLeaked))
    return nullptr;
  for (Buffer &buffer : buffers)
    if (buffer.storage == Storage::Global)
      reach(&buffer);
  while (!reached.empty())
    reached.pop_back_val()->forEachAddress(
        [&](Address address) { reach(findBuffer(address)); });
  auto leaked = llvm::find_if(buffers, isLeaked);
  return leaked == buffers.end() ? nullptr : leaked->origin;
}

/// Returns the elements that `view` spans from position 0, or more than any
/// limit.
static uint64_t getExtent(const View &view) {
  uint64_t count = countElements(view.sizes), last = view.offset;
  if (count == 0)
    return 0;
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides))
    last = llvm::SaturatingMultiplyAdd<uint64_t>(size - 1, stride, last);
  return std::max(llvm::SaturatingAdd<uint64_t>(last, 1), count);
}

bool Machine::allocate(const Instruction &at, const Layout &layout, View &view,
                       Storage storage) {
  auto refuse = [&](StringRef reason) {
    giveUp(at, reason);
    return false;
  };
  if (llvm::any_of(view.sizes, [](int64_t size) { return size < 0; }))
    return refuse("negative size");
  std::optional<Address> address = allocate(
      at, llvm::SaturatingMultiply(getExtent(view), view.element->size),
      storage);
  if (!address || (layout.irregular && !burn(at, getExtent(view) * 4)))
    return false;
  if ((!layout.isRowMajor || layout.irregular) &&
      !layout.keepsElementsApart(view))
    return refuse("unsupported layout");
  view.allocated = view.aligned = *address;
  buffers.back().start = getOffset(view.getAddress(view.offset));
  return true;
}

std::optional<Value> Machine::makeMemRef(const Instruction &at,
                                         const Layout &layout, View view,
                                         ArrayRef<Value> elements,
                                         Storage storage) {
  if (!allocate(at, layout, view, storage))
    return std::nullopt;
  view.forEachPosition([&](int64_t position) {
    buffers.back().write(position * view.element->size, *view.element,
                         elements.consume_front());
    return true;
  });
  return Value::of(std::move(view));
}

std::optional<Address> Machine::getAddress(const Instruction &at,
                                           const Value &memref,
                                           ArrayRef<int64_t> indices) {
  const View *view = getView(at, memref);
  if (!view)
    return std::nullopt;
  if (getPosition(view->sizes, indices))
    return view->getAddress(view->getPosition(indices));
  // This tells a freed buffer from a live one.
  locate(at, view->allocated, UINT64_MAX);
  return std::nullopt;
}

bool Machine::store(const Instruction &at, const Value &memref,
                    ArrayRef<int64_t> indices, const Value &value) {
  std::optional<Address> address = getAddress(at, memref, indices);
  return address && store(at, *address, *memref.getView().element, value);
}

bool Machine::readAll(const Instruction &at, const View &view,
                      SmallVectorImpl<Value> &elements) {
  if (!reserve(at, view.sizes))
    return false;
  elements.reserve(elements.size() + countElements(view.sizes));
  return view.forEachPosition([&](int64_t position) {
    return load(at, view.getAddress(position), *view.element,
                elements.emplace_back());
  });
}

bool Machine::writeAll(const Instruction &at, const View &view,
                       ArrayRef<Value> elements) {
  return reserve(at, view.sizes) && view.forEachPosition([&](int64_t position) {
    return store(at, view.getAddress(position), *view.element,
                 elements.consume_front());
  });
}

} // namespace regionfuzz::interp
