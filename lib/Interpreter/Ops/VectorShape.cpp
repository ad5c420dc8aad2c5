//===- VectorShape.cpp - Vector ops that make or rearrange lanes ----------===//

#include "lib/Interpreter/Ops/Vector.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::interp {

Flow setLanes(Machine &machine, const Instruction &at,
              function_ref<std::optional<Value>(Index)> getLane,
              unsigned result) {
  const Format &format = machine.getFormat(at.result + result);
  Aggregate lanes = {Indices(format.shape), {}};
  if (!machine.reserve(at, format.shape) ||
      !forEachIndex(format.shape, [&](Index index) {
        std::optional<Value> lane = getLane(index);
        if (lane)
          lanes.elements.push_back(std::move(*lane));
        return lane.has_value();
      }))
    return Flow::Stop;
  machine.slots[at.result + result] =
      format.isShaped() ? Value::of(std::move(lanes)) : lanes.elements[0];
  return Flow::Next;
}

void prepareScalablePart(Compiler &compiler, Instruction &self, Type part) {
  self.immediate = llvm::SaturatingMultiply<uint64_t>(
      self.op->getAttrOfType<IntegerAttr>("pos").getInt(),
      cast<VectorType>(part).isScalable() ? compiler.formats.getVScale() : 1);
}

namespace {

Flow runBroadcast(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  return setLanes(machine, self, [&](Index index) {
    Indices from(index.take_back(source.getShape().size()));
    for (auto [position, size] : llvm::zip(from, source.getShape()))
      if (size == 1)
        position = 0;
    return source(from);
  });
}

Flow runShapeCast(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  size_t next = 0;
  return setLanes(machine, self, [&](Index) { return source[next++]; });
}

Flow runTranspose(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  Index permutation = cast<vector::TransposeOp>(self.op).getPermutation();
  Indices from(permutation.size());
  return setLanes(machine, self, [&](Index index) {
    for (auto [dim, position] : llvm::zip(permutation, index))
      from[dim] = position;
    return source(from);
  });
}

Flow runShuffle(Machine &machine, const Instruction &self) {
  Lanes first(machine, self, 0), second(machine, self, 1);
  Index mask = cast<vector::ShuffleOp>(self.op).getMask();
  Index row = Index(machine.getFormat(self.result).shape).drop_front();
  return setLanes(machine, self, [&](Index index) {
    if (mask[index[0]] < 0)
      return Value::poison(self.op);
    size_t position = mask[index[0]] * countElements(row) +
                      *getPosition(row, index.drop_front());
    return position < first.size() ? first[position]
                                   : second[position - first.size()];
  });
}

Flow runInterleave(Machine &machine, const Instruction &self) {
  size_t next = 0;
  return setLanes(machine, self, [&](Index) {
    size_t position = next++;
    return Lanes(machine, self, position % 2)[position / 2];
  });
}

Flow runDeinterleave(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  for (unsigned result : {0, 1}) {
    size_t next = 0;
    if (setLanes(
            machine, self, [&](Index) { return source[2 * next++ + result]; },
            result) == Flow::Stop)
      return Flow::Stop;
  }
  return Flow::Next;
}

Flow runFromElements(Machine &machine, const Instruction &self) {
  unsigned next = 0;
  return setLanes(machine, self,
                  [&](Index) { return machine.get(self, next++); });
}

/// The verifier overlooks that a scalable vector has no fixed number of lanes.
void refuseScalable(Compiler &compiler, Instruction &self) {
  if (cast<VectorType>(self.op->getOperand(0).getType()).isScalable())
    compiler.refuse(self, "unsupported type");
}

Flow runToElements(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  for (size_t position = 0; position < source.size(); ++position)
    machine.slots[self.result + position] = source[position];
  return continueIf(machine.burn(self, source.size() / 4));
}

/// Returns the row-major position of the first lane of the part of a vector
/// that an extract or insert names. It is poison if there is no such part.
Value locatePart(Machine &machine, const Instruction &self, Index shape,
                 Index statics, ArrayRef<Slot> dynamics) {
  Indices start(shape.size(), 0);
  Value unknown = Value::known(0);
  for (auto [position, given] : llvm::zip(start, statics)) {
    position = given;
    if (ShapedType::isStatic(given))
      continue;
    const Value &operand = machine.slots[dynamics.consume_front()];
    unknown = taint(unknown, operand);
    position = operand.isKnown() ? operand.getBits() : 0;
  }
  std::optional<size_t> first = getPosition(shape, start);
  if (!first)
    return Value::poison(self.op);
  return unknown.isKnown() ? Value::known(*first) : unknown;
}

Flow runExtract(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  Value first = locatePart(machine, self, source.getShape(),
                           cast<vector::ExtractOp>(self.op).getStaticPosition(),
                           self.operands.drop_front());
  if (!first.isKnown())
    return setAll(machine, self, first);
  size_t next = first.getBits();
  return setLanes(machine, self, [&](Index) { return source[next++]; });
}

/// Makes the result the second operand, with the first one from lane `first`
/// on.
Flow insertAt(Machine &machine, const Instruction &self, size_t first) {
  Lanes part(machine, self, 0), whole(machine, self, 1);
  size_t next = 0, count = part.size();
  return setLanes(machine, self, [&](Index) {
    size_t position = next++;
    return position - first < count ? part[position - first] : whole[position];
  });
}

Flow runInsert(Machine &machine, const Instruction &self) {
  Value first = locatePart(machine, self, machine.getFormat(self.result).shape,
                           cast<vector::InsertOp>(self.op).getStaticPosition(),
                           self.operands.drop_front(2));
  return first.isKnown() ? insertAt(machine, self, first.getBits())
                         : setAll(machine, self, first);
}

Indices getIntegers(ArrayAttr array) {
  Indices integers;
  for (auto number : array.getAsRange<IntegerAttr>())
    integers.push_back(number.getInt());
  return integers;
}

Flow runExtractStridedSlice(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  Indices offsets =
      getIntegers(cast<vector::ExtractStridedSliceOp>(self.op).getOffsets());
  return setLanes(machine, self, [&](Index index) {
    Indices from(index);
    for (auto [position, offset] : llvm::zip(from, offsets))
      position += offset;
    return source(from);
  });
}

Flow runInsertStridedSlice(Machine &machine, const Instruction &self) {
  Lanes part(machine, self, 0), whole(machine, self, 1);
  Indices offsets =
      getIntegers(cast<vector::InsertStridedSliceOp>(self.op).getOffsets());
  Indices sizes(offsets.size() - part.getShape().size(), 1);
  llvm::append_range(sizes, part.getShape());
  return setLanes(machine, self, [&](Index index) {
    Indices from(index);
    for (auto [position, offset] : llvm::zip(from, offsets))
      position -= offset;
    std::optional<size_t> position = getPosition(sizes, from);
    return position ? part[*position] : whole(index);
  });
}

bool fits(uint64_t first, size_t part, size_t whole) {
  return first <= whole && part <= whole - first;
}

Flow runScalableExtract(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  size_t next = self.immediate;
  if (!fits(next, machine.getFormat(self.result).shape[0], source.size()))
    return setAll(machine, self, Value::poison(self.op));
  return setLanes(machine, self, [&](Index) { return source[next++]; });
}

Flow runScalableInsert(Machine &machine, const Instruction &self) {
  return fits(self.immediate, Lanes(machine, self, 0).size(),
              Lanes(machine, self, 1).size())
             ? insertAt(machine, self, self.immediate)
             : setAll(machine, self, Value::poison(self.op));
}

/// The first lane holds the lowest bits.
Flow runVectorBitcast(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  const Format &from = source.getFormat(), &to = *self.resultFormat;
  // The verifier overlooks a vector that is scalable on one side only.
  if (source.size() * from.width !=
      countElements(machine.getFormat(self.result).shape) * to.width)
    return machine.giveUp(self, "a bitcast that changes the size");
  if (&from == &to)
    return runShapeCast(machine, self);
  uint64_t nextBit = 0;
  return setLanes(machine, self, [&](Index) {
    APInt bits(to.width, 0);
    Value unknown = Value::known(0);
    bool isAllPoison = true;
    for (unsigned filled = 0; filled < to.width;) {
      Value lane = machine.getEncoding(source[nextBit / from.width], from);
      unsigned start = nextBit % from.width,
               count = std::min(from.width - start, to.width - filled);
      if (lane.isKnown())
        bits.insertBits(lane.getInteger(from.width).extractBits(count, start),
                        filled);
      unknown = taint(unknown, lane);
      isAllPoison &= lane.isPoison();
      filled += count;
      nextBit += count;
    }
    // Only LLVM documents that poison in some bits spreads to the whole lane.
    if (unknown.isPoison() && !isAllPoison && isa<vector::BitCastOp>(self.op))
      return Value::unspecified();
    return unknown.isKnown() ? Value::of(bits) : unknown;
  });
}

Flow runStep(Machine &machine, const Instruction &self) {
  return setLanes(machine, self, [&](Index index) {
    return Value::of(APInt(64, index[0]).zextOrTrunc(self.resultFormat->width));
  });
}

Flow runVScale(Machine &machine, const Instruction &self) {
  return machine.set(self,
                     Value::of(APInt(64, machine.compiler.formats.getVScale())
                                   .zextOrTrunc(self.resultFormat->width)));
}

/// A mask of rank zero has one bound too.
Flow setMask(Machine &machine, const Instruction &self, Index bounds) {
  return setLanes(machine, self, [&](Index index) {
    return Value::known(index.empty()
                            ? bounds[0] > 0
                            : llvm::equal(index, bounds, std::less()));
  });
}

Flow runCreateMask(Machine &machine, const Instruction &self) {
  Indices bounds;
  Value unknown = Value::known(0);
  for (Slot operand : self.operands) {
    const Value &bound = machine.slots[operand];
    unknown = taint(unknown, bound);
    bounds.push_back(bound.isKnown() ? bound.getBits() : 0);
  }
  for (auto [dim, size] : llvm::enumerate(machine.getFormat(self.result).shape))
    machine.noteDecision(self, dim, bounds[dim], size, bounds[dim] < size);
  return unknown.isKnown() ? setMask(machine, self, bounds)
                           : setAll(machine, self, unknown);
}

Flow runConstantMask(Machine &machine, const Instruction &self) {
  auto op = cast<vector::ConstantMaskOp>(self.op);
  Indices bounds(op.getMaskDimSizes());
  for (auto [bound, isScalable] :
       llvm::zip(bounds, op.getType().getScalableDims()))
    if (isScalable)
      bound *= machine.compiler.formats.getVScale();
  return setMask(machine, self, bounds);
}

} // namespace

ArrayRef<OpEntry> getVectorShapeOps() {
  static const OpEntry entries[] = {
      {"vector.broadcast", runBroadcast},
      {"vector.shape_cast", runShapeCast},
      {"vector.transpose", runTranspose},
      {"vector.shuffle", runShuffle},
      {"vector.interleave", runInterleave},
      {"vector.deinterleave", runDeinterleave},
      {"vector.from_elements", runFromElements},
      {"vector.to_elements", runToElements, refuseScalable},
      {"vector.extract", runExtract},
      {"vector.insert", runInsert},
      {"vector.extract_strided_slice", runExtractStridedSlice},
      {"vector.insert_strided_slice", runInsertStridedSlice},
      {"vector.scalable.extract", runScalableExtract,
       [](Compiler &compiler, Instruction &self) {
         prepareScalablePart(compiler, self, self.op->getResult(0).getType());
       }},
      {"vector.scalable.insert", runScalableInsert,
       [](Compiler &compiler, Instruction &self) {
         prepareScalablePart(compiler, self, self.op->getOperand(0).getType());
       }},
      {"vector.bitcast", runVectorBitcast},
      {"vector.step", runStep},
      {"vector.vscale", runVScale},
      {"vector.create_mask", runCreateMask},
      {"vector.constant_mask", runConstantMask},
  };
  return entries;
}

} // namespace regionfuzz::interp
