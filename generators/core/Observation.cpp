//===- Observation.cpp - Leading values to an output ----------------------===//

#include "generators/core/Observation.h"
#include "generators/control/Control.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace regionfuzz::gen {

Value combine(Builder &b, Value lhs, Value rhs) {
  rhs = convert(b, rhs, lhs.getType());
  if (isa<FloatType>(getElementType(lhs)))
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

/// Removes and returns the tensors and vectors of this scope that nothing uses,
/// the latest `count` of them at most.
static Values takeAggregates(Builder &b, size_t count) {
  Values taken;
  if (!b.mix.has(Structured))
    return taken;
  for (size_t index = b.pending.size();
       index-- > b.place.pendingStart && taken.size() < count;) {
    Value value = b.pending[index];
    // An op must leave its operands as they are for later users.
    if (!isAggregate(value.getType()) ||
        !(value.use_empty() ||
          b.random.percent(std::max(b.mix.usedValues, 12U))))
      continue;
    b.pending.erase(b.pending.begin() + index);
    taken.push_back(value);
  }
  return taken;
}

static Values takeStaticAggregates(Builder &b, size_t count) {
  Values values = takeAggregates(b, count);
  for (Value &value : values)
    if (isa<TensorType>(value.getType()))
      value = castTensor(b, value, getSizes(b, value));
  return values;
}

/// Returns the values of this scope that nothing uses. A scalar stands for the
/// contents of each buffer, and of each aggregate that has none of the types
/// `wanted`.
static Values takeUnobserved(Builder &b, TypeRange wanted = {}) {
  Values values(ArrayRef(b.pending).drop_front(b.place.pendingStart));
  Values taken;
  Types left(wanted);
  for (Value value : values) {
    Type type = value.getType();
    if (isa<MemRefType>(type))
      value = retireBuffer(b, value);
    else if (!value.use_empty() && !b.random.percent(b.mix.usedValues))
      continue;
    else if (isAggregate(type) && llvm::is_contained(left, type))
      left.erase(llvm::find(left, type));
    else if (isAggregate(type))
      value = b.mix.has(Structured) ? computeChecksum(b, value)
                                    : observeTensor(b, value);
    if (value && !b.random.percent(b.mix.deadValues))
      taken.push_back(value);
  }
  b.pending.truncate(b.place.pendingStart);
  return taken;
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

static bool isFloatValue(Value value) {
  return isa<FloatType>(getElementType(value));
}

/// Folds `values` into checksums until at most `count`, not zero, are left.
static void fold(Builder &b, Values &values, unsigned count) {
  while (values.size() > count) {
    // A conversion between a float and an integer loses most of it.
    auto isLikeLast = [&](Value value) {
      return isFloatValue(value) == isFloatValue(values.back());
    };
    if (llvm::count_if(values, isLikeLast) == 1)
      std::swap(values.front(), values.back());
    std::swap(*llvm::find_if(llvm::drop_begin(llvm::reverse(values)),
                             [&](Value value) {
                               return isLikeLast(value) ||
                                      value == values.front();
                             }),
              values.end()[-2]);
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
  fold(b, values, b.random.between(2, 3));
  for (Value value : values)
    storeToOutput(b, value);
}

static Values observeScalarsAsResults(Builder &b, unsigned count) {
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

Values observeAsResults(Builder &b, unsigned count) {
  Values aggregates = takeStaticAggregates(b, 3);
  Values results = observeScalarsAsResults(b, count);
  results.append(aggregates);
  return results;
}

Values observeAsOutputs(Builder &b) {
  // An early return has to make up a value of each type.
  Values aggregates = b.place.openExits->empty() ? takeAggregates(b, 16)
                                                 : takeStaticAggregates(b, 16);
  Values results = observeScalarsAsResults(b, 8);
  results.append(aggregates);
  return results;
}

/// Folds `values` into those of `targets` that lose the least of them.
static void foldInto(Builder &b, Values values,
                     MutableArrayRef<Value> targets) {
  for (Value value : values) {
    Value *best = llvm::max_element(targets, [&](Value lhs, Value rhs) {
      auto fit = [&](Type type) {
        return type == value.getType() ? 128
               : isAggregate(type)     ? 2
                                       : getWidth(type);
      };
      return fit(lhs.getType()) < fit(rhs.getType());
    });
    if (isFloatValue(*best) != isFloatValue(value) && !b.place.pure)
      sink(b, {value});
    else
      *best = combine(b, *best, value);
  }
}

Values observeAs(Builder &b, TypeRange types) {
  Values values = takeUnobserved(b, types);
  Values results;
  for (Type type : types) {
    Value value = takeOfType(values, type);
    if (!value && !values.empty() && type != b.boolType && !isAggregate(type) &&
        !isAggregate(values.back().getType()) &&
        (b.place.pure || isa<FloatType>(type) == isFloatValue(values.back())))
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
  Values aggregates = takeStaticAggregates(b, entry ? 2 : 0);
  Values values = takeUnobserved(b, carried.getTypes());
  Values next;
  for (Value current : carried) {
    Type type = current.getType();
    Value value = isAggregate(type) || !b.random.oneIn(6)
                      ? takeOfType(values, type)
                      : nullptr;
    if (!value)
      value = takeOfType(aggregates, type);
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
  for (Value value : aggregates)
    next.push_back(
        combine(b, entry->addArgument(value.getType(), b.loc), value));
  if (values.empty())
    return next;

  bool mustCarry = b.place.pure || b.place.parallelDepth > 0;
  if (entry && (mustCarry || b.random.percent(b.mix.carried))) {
    fold(b, values, 2);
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
