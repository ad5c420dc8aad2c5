//===- Observation.cpp - Leading values to an output ----------------------===//

#include "generators/Observation.h"
#include "generators/Control.h"
#include "generators/Memory.h"
#include "generators/Scalars.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

Value combine(Builder &b, Value lhs, Value rhs) {
  rhs = convert(b, rhs, lhs.getType());
  if (isa<FloatType>(lhs.getType()))
    return b.compute<arith::AddFOp>(lhs, rhs);
  // Only a sum keeps a value that is combined with itself or in every
  // iteration; the others tell the order of their operands, or add variety.
  unsigned choice = lhs == rhs ? 0 : b.random.below(6);
  if (choice == 4)
    return b.compute<arith::SubIOp>(lhs, rhs);
  if (choice == 5 && b.place.runs == 1)
    return b.compute<arith::XOrIOp>(lhs, rhs);
  return b.compute<arith::AddIOp>(lhs, rhs);
}

/// Returns the scalars of this scope that nothing uses, and one for the
/// contents of each of its buffers and tensors.
static Values takeUnobserved(Builder &b) {
  Values values(ArrayRef(b.pending).drop_front(b.place.pendingStart));
  Values scalars;
  for (Value value : values) {
    if (isa<MemRefType>(value.getType()))
      value = retireBuffer(b, value);
    else if (!value.use_empty())
      continue;
    else if (isa<RankedTensorType>(value.getType()))
      value = observeTensor(b, value);
    if (value && isScalar(value.getType()) &&
        !b.random.percent(b.mix.deadValues))
      scalars.push_back(value);
  }
  b.pending.truncate(b.place.pendingStart);
  return scalars;
}

/// Removes and returns the last of `values` that has `type`, if there is one.
static Value takeOfType(Values &values, Type type) {
  for (size_t index = values.size(); index-- > 0;) {
    Value value = values[index];
    if (value.getType() != type)
      continue;
    values.erase(values.begin() + index);
    return value;
  }
  return nullptr;
}

/// Folds `values` into checksums until at most `count`, not zero, are left.
static void fold(Builder &b, Values &values, unsigned count) {
  while (values.size() > count) {
    Value lhs = values.pop_back_val();
    Value rhs = takeOfType(values, lhs.getType());
    if (!rhs)
      rhs = values.pop_back_val();
    if (getWidth(lhs.getType()) < getWidth(rhs.getType()) ||
        isa<FloatType>(rhs.getType()))
      std::swap(lhs, rhs);
    values.push_back(combine(b, lhs, rhs));
  }
}

static void sink(Builder &b, Values values) {
  if (b.place.pure || values.empty())
    return;
  if (b.place.parallelDepth > 0 || b.random.percent(b.mix.opaqueCalls)) {
    fold(b, values, 3);
    callExternal(b, values, {});
    return;
  }
  fold(b, values, b.random.between(1, 2));
  for (Value value : values)
    storeToOutput(b, value);
}

Values observeAsResults(Builder &b, unsigned count) {
  if (count == 0 && !b.place.pure) {
    observeByEffects(b);
    return {};
  }
  Values values = takeUnobserved(b);
  fold(b, values, std::max(count, 1U));
  // Results that are captured, constant or repeated are what folds look for.
  if (values.size() < count && b.random.oneIn(values.empty() ? 2 : 6))
    values.push_back(!values.empty() && b.random.oneIn(3)
                         ? values.back()
                         : pickOperand(b, drawScalarType(b)));
  return values;
}

/// Folds `values` into those of `targets` that lose the least of them.
static void foldInto(Builder &b, Values values,
                     MutableArrayRef<Value> targets) {
  for (Value value : values) {
    Value *best = llvm::max_element(targets, [&](Value lhs, Value rhs) {
      auto fit = [&](Type type) {
        return type == value.getType() ? 128 : getWidth(type);
      };
      return fit(lhs.getType()) < fit(rhs.getType());
    });
    *best = combine(b, *best, value);
  }
}

Values observeAs(Builder &b, TypeRange types) {
  Values values = takeUnobserved(b);
  Values results;
  for (Type type : types) {
    Value value = takeOfType(values, type);
    if (!value && !values.empty() && type != b.boolType)
      value = convert(b, values.pop_back_val(), type);
    results.push_back(value ? value : pickOperand(b, type));
  }
  if (results.empty())
    sink(b, values);
  else
    foldInto(b, values, results);
  return results;
}

void observeByEffects(Builder &b) { sink(b, takeUnobserved(b)); }

Values observeAsCarried(Builder &b, ValueRange carried, Block *entry) {
  Values values = takeUnobserved(b);
  Values next;
  for (Value current : carried) {
    Type type = current.getType();
    Value value = b.random.oneIn(6) ? nullptr : takeOfType(values, type);
    if (value) {
      bool accumulates = b.random.percent(current.use_empty() ? 90 : 40);
      next.push_back(accumulates ? combine(b, current, value) : value);
      continue;
    }
    // It is kept, swapped, repeated, captured or the counter.
    Value other = carried[b.random.below(carried.size())];
    if (!next.empty() && b.random.oneIn(4))
      other = next.back();
    next.push_back(other.getType() == type && b.random.oneIn(2)
                       ? other
                       : pickOperand(b, type));
  }
  if (values.empty())
    return next;

  bool mustCarry = b.place.pure || b.place.parallelDepth > 0;
  if (entry && (mustCarry || b.random.percent(b.mix.carried))) {
    fold(b, values, b.random.between(1, 2));
    for (Value value : values)
      next.push_back(
          combine(b, entry->addArgument(value.getType(), b.loc), value));
  } else if (!next.empty() && (mustCarry || b.random.oneIn(2))) {
    foldInto(b, values, next);
  } else {
    sink(b, values);
  }
  return next;
}

} // namespace regionfuzz::gen
