//===- VectorMemory.cpp - Vector loads, stores, gathers and scatters ------===//

#include "lib/Interpreter/Ops/Affine.h"
#include "lib/Interpreter/Ops/Vector.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include <set>

using namespace mlir;

namespace regionfuzz::interp {

uint64_t getAlignment(Operation *op) {
  auto alignment = op->getAttrOfType<IntegerAttr>("alignment");
  return alignment ? alignment.getInt() : 0;
}

bool checkAlignment(Machine &machine, const Instruction &at, Address address,
                    uint64_t alignment) {
  if (alignment == 0 || address % alignment == 0)
    return true;
  machine.undefined(at, "misaligned access");
  return false;
}

namespace {

/// What an op that accesses a vector has beyond its operands.
struct Access {
  /// The indices of an affine op.
  std::optional<BoundMap> map = {};
  std::optional<Slot> enclosingMask = {};
  /// Zero, or what divides the first address, or that of each lane.
  uint64_t alignment = 0, laneAlignment = 0;
};

/// The elements of the memref or tensor that an op accesses, relative to the
/// indices that it is given.
class Base {
public:
  /// Only ops with a mask call an access out of bounds undefined.
  Base(Machine &machine, const Instruction &self, unsigned operand,
       bool hasMask)
      : machine(machine), self(self), operand(operand),
        format(machine.getFormat(self.operands[operand])), hasMask(hasMask) {}

  /// Reads the indices. They follow the base, or are those of a map.
  bool start();
  /// The index of an element. Offsets apply to the last dimensions.
  Indices getIndex(Index offsets) const;
  std::optional<Value> load(Index index);
  bool store(Index index, const Value &value);

  bool holdsVectors() const { return format.element->isShaped(); }
  size_t getRank() const { return sizes.size(); }

private:
  enum class Place {
    Inside,
    /// Past a size, but where the strides still lead to the same buffer.
    Nearby,
    Outside,
  };
  Place locate(Index index, int64_t &position);
  bool isAligned(int64_t position) {
    return checkAlignment(machine, self, view.getAddress(position),
                          self.getData<Access>().laneAlignment);
  }

  Machine &machine;
  const Instruction &self;
  unsigned operand;
  const Format &format;
  bool hasMask;
  Indices origin, sizes;
  View view;
  /// The result, if the op writes to a tensor.
  Aggregate *copy = nullptr;
};

bool Base::start() {
  const Value &base = machine.get(self, operand);
  std::optional<Index> shape = machine.getShape(self, base, format);
  if (!shape)
    return false;
  sizes = Indices(*shape);
  view =
      format.kind == Format::MemRef ? base.getView() : View::contiguous(sizes);
  const auto &access = self.getData<Access>();
  if (access.map
          ? !access.map->apply(machine, self, origin)
          : !machine.getIndices(
                self, self.operands.slice(operand + 1, sizes.size()), origin))
    return false;
  if (format.kind == Format::MemRef)
    return checkAlignment(machine, self,
                          view.getAddress(view.getPosition(origin)),
                          access.alignment);
  if (self.op->getResult(0).getType() != format.type)
    return true;
  copy = machine.setCopy(self, operand);
  return copy;
}

Indices Base::getIndex(Index offsets) const {
  Indices index = origin;
  for (auto [position, offset] :
       llvm::zip(llvm::reverse(index), llvm::reverse(offsets)))
    position = multiplyAdd(1, offset, position);
  return index;
}

Base::Place Base::locate(Index index, int64_t &position) {
  position = view.getPosition(index);
  if (getPosition(sizes, index))
    return Place::Inside;
  bool isNearby = uint64_t(position) < countElements(sizes);
  if (format.kind == Format::MemRef) {
    Address address = view.getAddress(position);
    Buffer *buffer = machine.findBuffer(address);
    isNearby = buffer && buffer == machine.findBuffer(view.aligned) &&
               Machine::getOffset(address) < buffer->size;
  }
  if (isNearby && machine.options.followsAddresses)
    return Place::Inside;
  // MLIR's own vectorizer gathers across the ends of rows.
  return isNearby && (!hasMask || sizes.size() > 1) ? Place::Nearby
                                                    : Place::Outside;
}

std::optional<Value> Base::load(Index index) {
  int64_t position;
  Place place = locate(index, position);
  Value value;
  if (place == Place::Outside && !machine.options.followsAddresses) {
    if (hasMask)
      machine.undefined(self, "access out of bounds");
    else
      machine.giveUp(self, "a vector load that leaves its buffer");
    return std::nullopt;
  }
  if (format.kind == Format::MemRef && !isAligned(position))
    return std::nullopt;
  machine.outcome.readsPastSize |= place != Place::Inside;
  if (place != Place::Inside)
    return machine.fill(self, *format.element, Value::unspecified());
  if (format.kind == Format::Tensor)
    return machine.get(self, operand).getElement(position);
  if (!machine.load(self, view.getAddress(position), *format.element, value))
    return std::nullopt;
  return value;
}

bool Base::store(Index index, const Value &value) {
  int64_t position;
  Place place = locate(index, position);
  if (place == Place::Outside)
    machine.undefined(self, "access out of bounds");
  else if (place == Place::Nearby)
    machine.giveUp(self, "a vector store past the end of a dimension");
  else if (copy)
    copy->elements[position] = value;
  else
    return isAligned(position) && machine.store(self, view.getAddress(position),
                                                *format.element, value);
  return place == Place::Inside;
}

/// Returns whether each lane has an element of its own. Leading dimensions that
/// the base lacks must be of size one.
bool checkRank(Machine &machine, const Instruction &self, const Base &base,
               Index shape) {
  if (shape.size() <= base.getRank() ||
      countElements(shape.drop_back(base.getRank())) == 1)
    return true;
  machine.giveUp(self, "a vector of higher rank than its memref");
  return false;
}

Flow runVectorLoad(Machine &machine, const Instruction &self) {
  Base base(machine, self, 0, /*hasMask=*/false);
  if (!base.start())
    return Flow::Stop;
  if (base.holdsVectors())
    return machine.set(self, base.load(base.getIndex({})));
  if (!checkRank(machine, self, base, machine.getFormat(self.result).shape))
    return Flow::Stop;
  return setLanes(machine, self,
                  [&](Index lane) { return base.load(base.getIndex(lane)); });
}

Flow runVectorStore(Machine &machine, const Instruction &self) {
  Base base(machine, self, 1, /*hasMask=*/false);
  Lanes vector(machine, self, 0);
  if (!base.start())
    return Flow::Stop;
  if (base.holdsVectors())
    return continueIf(base.store(base.getIndex({}), machine.get(self, 0)));
  return continueIf(checkRank(machine, self, base, vector.getShape()) &&
                    machine.reserve(self, vector.getShape()) &&
                    forEachIndex(vector.getShape(), [&](Index lane) {
                      return base.store(base.getIndex(lane), vector(lane));
                    }));
}

/// How the ops with a mask find the element of a lane.
enum class Addressing {
  /// At the lane's own index.
  Contiguous,
  /// After that of the last lane in the row that is enabled.
  Compressed,
  /// By a vector of offsets in the last dimension.
  Indexed,
};

/// Calls `access` for each lane, with the index of its element if it is
/// enabled. The last operands are the offsets, if any, the mask and a vector.
bool forEachLane(Machine &machine, const Instruction &self, Base &base,
                 Addressing addressing,
                 function_ref<bool(Index, const Indices *)> access) {
  Lanes mask(machine, self, self.operands.size() - 2);
  std::optional<Slot> outer = self.getData<Access>().enclosingMask;
  Index shape = mask.getShape();
  if (!base.start() || !machine.reserve(self, shape) ||
      (addressing != Addressing::Indexed &&
       !checkRank(machine, self, base, shape)))
    return false;
  int64_t used = 0;
  return forEachIndex(shape, [&](Index lane) {
    if (!lane.empty() && lane.back() == 0)
      used = 0;
    std::optional<bool> enabled =
        outer ? isEnabled(machine, self, Lanes(machine, *outer)(lane)) : true;
    if (enabled == true)
      enabled = isEnabled(machine, self, mask(lane));
    if (enabled != true)
      return enabled && access(lane, nullptr);
    Indices offsets(lane);
    if (addressing == Addressing::Compressed)
      offsets.back() = used++;
    if (addressing == Addressing::Indexed) {
      Lanes given(machine, self, self.operands.size() - 3);
      if (!machine.require(self, given(lane)))
        return false;
      offsets = {given(lane)
                     .getInteger(given.getFormat().width)
                     .sextOrTrunc(64)
                     .getSExtValue()};
    }
    Indices index = base.getIndex(offsets);
    return access(lane, &index);
  });
}

template <Addressing addressing>
Flow runMaskedLoad(Machine &machine, const Instruction &self) {
  Base base(machine, self, 0, /*hasMask=*/true);
  Lanes passThrough(machine, self, self.operands.size() - 1);
  std::optional<Slot> outer = self.getData<Access>().enclosingMask;
  Aggregate result = {Indices(passThrough.getShape()), {}};
  if (!forEachLane(machine, self, base, addressing,
                   [&](Index lane, const Indices *index) {
                     std::optional<Value> value =
                         index ? base.load(*index) : passThrough(lane);
                     // A vector.mask has a pass-through vector of its own.
                     if (outer && !Lanes(machine, *outer)(lane).getBits())
                       value = Value::unspecified();
                     result.elements.push_back(value.value_or(Value()));
                     return value.has_value();
                   }))
    return Flow::Stop;
  return machine.set(self, Value::of(std::move(result)));
}

template <Addressing addressing>
Flow runMaskedStore(Machine &machine, const Instruction &self) {
  Base base(machine, self, 0, /*hasMask=*/true);
  Lanes vector(machine, self, self.operands.size() - 1);
  std::set<Indices> written;
  return continueIf(forEachLane(
      machine, self, base, addressing, [&](Index lane, const Indices *index) {
        if (index && addressing == Addressing::Indexed &&
            !written.insert(*index).second) {
          machine.undefined(self, "two lanes scatter to one element");
          return false;
        }
        return !index || base.store(*index, vector(lane));
      }));
}

void prepareVectorAccess(Compiler &compiler, Instruction &self) {
  self.data = compiler.keep(Access{.alignment = getAlignment(self.op)});
}

void prepareIndexed(Compiler &compiler, Instruction &self) {
  self.data = compiler.keep(
      Access{.enclosingMask = findEnclosingMask(compiler, self.op),
             .laneAlignment = getAlignment(self.op)});
}

template <typename Op>
void prepareAffine(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  self.data = compiler.keep(
      Access{BoundMap::of(compiler, op.getAffineMap(), op.getMapOperands())});
}

/// The last dimensions become the lanes of a vector.
Flow runTypeCast(Machine &machine, const Instruction &self) {
  const View *source = machine.getView(self, machine.get(self, 0));
  if (!source)
    return Flow::Stop;
  const Format &from = *self.format, &to = *self.resultFormat;
  Index shape = machine.getFormat(self.result).shape;
  // In memory the rows of a vector are padded to a power of two, and lanes of
  // less than a byte are packed.
  size_t last = countElements(to.shape) - 1;
  if (!from.isShaped() &&
      (from.width % 8 != 0 || to.getOffset(last) != last * from.size))
    return machine.giveUp(self, "a cast to vectors that have padding");
  View view = View::contiguous(shape);
  view.allocated = source->allocated;
  view.aligned = source->getAddress(source->offset);
  view.element = &to;
  return machine.set(self, Value::of(std::move(view)));
}

} // namespace

ArrayRef<OpEntry> getVectorMemoryOps() {
  using enum Addressing;
  static const OpEntry entries[] = {
      {"vector.load", runVectorLoad, prepareVectorAccess},
      {"vector.store", runVectorStore, prepareVectorAccess},
      {"vector.maskedload", runMaskedLoad<Contiguous>, prepareVectorAccess},
      {"vector.maskedstore", runMaskedStore<Contiguous>, prepareVectorAccess},
      {"vector.expandload", runMaskedLoad<Compressed>, prepareVectorAccess},
      {"vector.compressstore", runMaskedStore<Compressed>, prepareVectorAccess},
      {"vector.gather", runMaskedLoad<Indexed>, prepareIndexed},
      {"vector.scatter", runMaskedStore<Indexed>, prepareIndexed},
      {"vector.type_cast", runTypeCast},
      {"affine.vector_load", runVectorLoad,
       prepareAffine<affine::AffineVectorLoadOp>},
      {"affine.vector_store", runVectorStore,
       prepareAffine<affine::AffineVectorStoreOp>},
  };
  return entries;
}

} // namespace regionfuzz::interp
