//===- LLVMAggregate.cpp - Constants, structs and vectors of llvm ---------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Interpreter/Ops/LLVM.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

using Kind = arith::AtomicRMWKind;

Flow runLLVMConstant(Machine &machine, const Instruction &self) {
  return machine.set(self, machine.getConstant(
                               self, cast<LLVM::ConstantOp>(self.op).getValue(),
                               machine.getFormat(self.result)));
}

/// Lowered code is full of small integers.
void prepareLLVMConstant(Compiler &, Instruction &self) {
  auto op = cast<LLVM::ConstantOp>(self.op);
  auto number = dyn_cast<IntegerAttr>(op.getValue());
  if (!number || !op.getType().isInteger() || self.resultFormat->width > 64)
    return;
  // Only a signed or an index attribute is extended by its sign.
  APInt value = number.getValue();
  unsigned width = self.resultFormat->width;
  self.immediate =
      (number.getType().isUnsignedInteger() || value.getBitWidth() == 1
           ? value.zextOrTrunc(width)
           : value.sextOrTrunc(width))
          .getZExtValue();
  self.run = getHandler("arith.constant");
}

Flow runExtractValue(Machine &machine, const Instruction &self) {
  const Value *member = &machine.get(self, 0);
  for (int64_t position : self.getData<Index>())
    member = &member->getElement(position);
  return member->isArbitrary() ? setAll(machine, self, *member)
                               : machine.set(self, *member);
}

Flow runInsertValue(Machine &machine, const Instruction &self) {
  Index path = self.getData<Index>();
  Value inserted = machine.get(self, 1);
  if (path.empty())
    return machine.set(self, inserted);
  Aggregate *aggregate = machine.setCopy(self, 0);
  if (!aggregate)
    return Flow::Stop;
  const Format *format = &machine.getFormat(self.result);
  for (int64_t position : path.drop_back()) {
    Value &member = aggregate->elements[position];
    format = &format->getMember(position);
    std::optional<Value> whole = member.isKnown()
                                     ? std::move(member)
                                     : machine.fill(self, *format, member);
    if (!whole || !machine.reserve(self, format->shape))
      return Flow::Stop;
    member = std::move(*whole);
    aggregate = &member.editAggregate();
  }
  aggregate->elements[path.back()] = std::move(inserted);
  return Flow::Next;
}

template <typename Op>
void preparePath(Compiler &compiler, Instruction &self) {
  self.data = compiler.keep(cast<Op>(self.op).getPosition());
}

/// Returns the lane that the last operand names, or else poison.
Value getLaneNumber(Machine &machine, const Instruction &self) {
  Lanes position(machine, self.operands.back());
  if (!position[0].isKnown())
    return taint(position[0]);
  APInt number = position[0].getInteger(position.getFormat().width);
  return number.ult(Lanes(machine, self, 0).size())
             ? Value::known(number.getZExtValue())
             : Value::poison(self.op);
}

Flow runExtractElement(Machine &machine, const Instruction &self) {
  Value lane = getLaneNumber(machine, self);
  return machine.set(
      self, lane.isKnown() ? Lanes(machine, self, 0)[lane.getBits()] : lane);
}

Flow runInsertElement(Machine &machine, const Instruction &self) {
  Value lane = getLaneNumber(machine, self);
  if (!lane.isKnown())
    return setAll(machine, self, lane);
  Aggregate *vector = machine.setCopy(self, 0);
  if (vector)
    vector->elements[lane.getBits()] = machine.get(self, 1);
  return continueIf(vector);
}

Flow runLLVMShuffle(Machine &machine, const Instruction &self) {
  Lanes first(machine, self, 0), second(machine, self, 1);
  ArrayRef<int32_t> mask = cast<LLVM::ShuffleVectorOp>(self.op).getMask();
  return setLanes(machine, self, [&](Index index) {
    // The mask of a scalable vector is the same in all lanes.
    size_t lane = mask[index[0] % mask.size()];
    if (lane >= 2 * first.size())
      return Value::poison(self.op);
    return lane < first.size() ? first[lane] : second[lane - first.size()];
  });
}

/// Returns a struct of the even lanes and the odd ones.
Flow runLLVMDeinterleave(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  Aggregate even = {{int64_t(source.size() / 2)}, {}}, odd = even;
  for (size_t lane = 0; lane < source.size(); ++lane)
    (lane % 2 ? odd : even).elements.push_back(source[lane]);
  machine.set(self,
              Value::of(Aggregate{{2}, {Value::of(even), Value::of(odd)}}));
  return continueIf(machine.reserve(self, source.getShape()));
}

/// Borrows an op of vector, which has the part before the whole.
void prepareVectorInsert(Compiler &compiler, Instruction &self) {
  self.operands =
      compiler.keepAll(SmallVector<Slot>{self.operands[1], self.operands[0]});
  prepareScalablePart(compiler, self, self.op->getOperand(1).getType());
}

Flow runActiveLaneMask(Machine &machine, const Instruction &self) {
  Value unknown = taint(machine.get(self, 0), machine.get(self, 1));
  if (!unknown.isKnown())
    return setAll(machine, self, unknown);
  // The sum does not wrap.
  auto widened = [&](unsigned operand) {
    unsigned width = self.format->width;
    return machine.get(self, operand).getInteger(width).zext(width + 64);
  };
  return setLanes(machine, self, [&](Index index) {
    return Value::known((widened(0) + index[0]).ult(widened(1)));
  });
}

/// The operands are a vector, with a start before it for sums and products of
/// floats. These keep their order unless a flag frees it. The `vp` forms have a
/// start, a vector, a mask and the number of lanes that count.
template <Kind kind>
Flow runReduce(Machine &machine, const Instruction &self) {
  bool hasStart = self.operands.size() > 1, hasMask = self.operands.size() > 2;
  Lanes source(machine, self, hasStart);
  const Format &format = *self.resultFormat;
  if (!machine.burn(self, source.size()))
    return Flow::Stop;
  SmallVector<Value> terms;
  if (hasStart)
    terms.push_back(machine.get(self, 0));
  std::optional<uint64_t> count =
      hasMask ? getCount(machine, self, 3) : source.size();
  if (!count)
    return Flow::Stop;
  if (*count > source.size())
    return machine.undefined(self, "more lanes than the vector has");
  for (size_t lane = 0; lane < *count; ++lane) {
    Value bit = hasMask ? Lanes(machine, self, 2)[lane] : Value::known(1);
    if (!bit.isKnown() || bit.getBits())
      terms.push_back(bit.isKnown() ? source[lane] : taint(bit));
  }
  Value total = terms[0];
  for (const Value &term : llvm::drop_begin(terms))
    total = combine(kind, total, term, format);

  arith::FastMathFlags flags = getFastMathFlags(self.op);
  if (flags == arith::FastMathFlags::none)
    return machine.set(self, total);
  Reduction reduction(kind, format, flags);
  for (const Value &term : terms)
    reduction.add(term);
  return machine.set(self, reduction.get());
}

/// Whether a matrix lies in rows or in columns is a flag of LLVM.
Flow runMatrixOp(Machine &machine, const Instruction &self) {
  return machine.giveUp(self, "the layout of a matrix is open");
}

} // namespace

ArrayRef<OpEntry> getLLVMAggregateOps() {
  static const OpEntry entries[] = {
      {"llvm.mlir.constant", runLLVMConstant, prepareLLVMConstant},
      {"llvm.mlir.zero",
       [](Machine &machine, const Instruction &self) {
         return setAll(machine, self, Value::known(0));
       }},
      {"llvm.mlir.undef",
       [](Machine &machine, const Instruction &self) {
         const Format &format = machine.getFormat(self.result);
         return format.isScalar()
                    ? machine.set(self, machine.chooseBits(format))
                    : setAll(machine, self, Value::unspecified());
       }},
      {"llvm.mlir.poison",
       [](Machine &machine, const Instruction &self) {
         return setAll(machine, self, Value::poison(self.op));
       }},
      {"llvm.extractvalue", runExtractValue, preparePath<LLVM::ExtractValueOp>},
      {"llvm.insertvalue", runInsertValue, preparePath<LLVM::InsertValueOp>},
      {"llvm.extractelement", runExtractElement},
      {"llvm.insertelement", runInsertElement},
      {"llvm.shufflevector", runLLVMShuffle},

      {"llvm.intr.vscale", getHandler("vector.vscale")},
      {"llvm.intr.stepvector", getHandler("vector.step")},
      {"llvm.intr.get.active.lane.mask", runActiveLaneMask},
      {"llvm.intr.vector.interleave2", getHandler("vector.interleave")},
      {"llvm.intr.vector.deinterleave2", runLLVMDeinterleave},
      {"llvm.intr.vector.insert", getHandler("vector.scalable.insert"),
       prepareVectorInsert},
      {"llvm.intr.vector.extract", getHandler("vector.scalable.extract"),
       [](Compiler &compiler, Instruction &self) {
         prepareScalablePart(compiler, self, self.op->getResult(0).getType());
       }},
      {"llvm.intr.vector.reduce.add", runReduce<Kind::addi>},
      {"llvm.intr.vector.reduce.mul", runReduce<Kind::muli>},
      {"llvm.intr.vector.reduce.and", runReduce<Kind::andi>},
      {"llvm.intr.vector.reduce.or", runReduce<Kind::ori>},
      {"llvm.intr.vector.reduce.xor", runReduce<xorKind>},
      {"llvm.intr.vector.reduce.smax", runReduce<Kind::maxs>},
      {"llvm.intr.vector.reduce.smin", runReduce<Kind::mins>},
      {"llvm.intr.vector.reduce.umax", runReduce<Kind::maxu>},
      {"llvm.intr.vector.reduce.umin", runReduce<Kind::minu>},
      {"llvm.intr.vector.reduce.fadd", runReduce<Kind::addf>},
      {"llvm.intr.vector.reduce.fmul", runReduce<Kind::mulf>},
      {"llvm.intr.vector.reduce.fmax", runReduce<Kind::maxnumf>},
      {"llvm.intr.vector.reduce.fmin", runReduce<Kind::minnumf>},
      {"llvm.intr.vector.reduce.fmaximum", runReduce<Kind::maximumf>},
      {"llvm.intr.vector.reduce.fminimum", runReduce<Kind::minimumf>},
      {"llvm.intr.vp.reduce.add", runReduce<Kind::addi>},
      {"llvm.intr.vp.reduce.mul", runReduce<Kind::muli>},
      {"llvm.intr.vp.reduce.and", runReduce<Kind::andi>},
      {"llvm.intr.vp.reduce.or", runReduce<Kind::ori>},
      {"llvm.intr.vp.reduce.xor", runReduce<xorKind>},
      {"llvm.intr.vp.reduce.smax", runReduce<Kind::maxs>},
      {"llvm.intr.vp.reduce.smin", runReduce<Kind::mins>},
      {"llvm.intr.vp.reduce.umax", runReduce<Kind::maxu>},
      {"llvm.intr.vp.reduce.umin", runReduce<Kind::minu>},
      {"llvm.intr.vp.reduce.fadd", runReduce<Kind::addf>},
      {"llvm.intr.vp.reduce.fmul", runReduce<Kind::mulf>},
      {"llvm.intr.vp.reduce.fmax", runReduce<Kind::maxnumf>},
      {"llvm.intr.vp.reduce.fmin", runReduce<Kind::minnumf>},
      {"llvm.intr.matrix.transpose", runMatrixOp},
      {"llvm.intr.matrix.multiply", runMatrixOp},
  };
  return entries;
}

} // namespace regionfuzz::interp
