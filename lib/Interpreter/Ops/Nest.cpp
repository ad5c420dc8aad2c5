//===- Nest.cpp - The nest dialect ----------------------------------------===//

#include "regionfuzz/Dialect/Nest.h"
#include "lib/Interpreter/Core/Machine.h"
#include <queue>

using namespace mlir;

namespace regionfuzz::interp {
namespace {

Flow runLoop(Machine &machine, const Instruction &self) {
  const RegionCode &body = self.regions[0];
  Machine::LoopState loop;
  for (ArrayRef<Slot> carried = self.operands;;
       carried = machine.terminator->operands) {
    machine.forward(carried, body.entry->arguments);
    if (!machine.iterate(self, loop, &self) ||
        machine.runRegion(self, body) == Flow::Stop)
      return Flow::Stop;
    if (machine.regionsToLeave == 0)
      return machine.giveUp(self, "loop body ends without an exit");
    if (--machine.regionsToLeave != 0)
      return Flow::Leave;
    if (machine.options.observer)
      machine.options.observer->didLand(machine.terminator->op, self.op);
    if (isa<nest::BreakOp>(machine.terminator->op)) {
      machine.forward(machine.terminator->operands, self.result);
      return Flow::Next;
    }
  }
}

template <typename Op>
void prepareExit(Compiler &, Instruction &self) {
  self.immediate = cast<Op>(self.op).getCount();
}

Flow runExit(Machine &machine, const Instruction &self) {
  machine.regionsToLeave = self.immediate;
  return leaveRegion(machine, self);
}

Flow runIsolated(Machine &machine, const Instruction &self) {
  machine.forward(self.operands, self.regions[0].entry->arguments);
  return runOnce(machine, self);
}

/// Returns the positions of the ops in `body`, each after those that it needs
/// and otherwise in textual order. The ops on a cycle, and their users, come
/// last.
SmallVector<unsigned> schedule(Block &block, ArrayRef<Instruction> body) {
  llvm::SmallDenseMap<Operation *, unsigned, 16> positions;
  for (auto [position, instruction] : llvm::enumerate(body))
    positions[instruction.op] = position;
  SmallVector<unsigned> waitsFor(body.size());
  SmallVector<SmallVector<unsigned, 2>> users(body.size());
  for (auto [position, instruction] : llvm::enumerate(body)) {
    for (Operation *user : instruction.op->getUsers()) {
      auto found = positions.find(block.findAncestorOpInBlock(*user));
      if (found == positions.end())
        continue;
      users[position].push_back(found->second);
      ++waitsFor[found->second];
    }
  }

  std::priority_queue<unsigned, SmallVector<unsigned>, std::greater<>> ready;
  for (auto [position, count] : llvm::enumerate(waitsFor))
    if (count == 0)
      ready.push(position);
  SmallVector<unsigned> order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (unsigned user : users[order.back()])
      if (--waitsFor[user] == 0)
        ready.push(user);
  }
  for (auto [position, count] : llvm::enumerate(waitsFor))
    if (count != 0)
      order.push_back(position);
  return order;
}

void prepareGraph(Compiler &compiler, Instruction &self) {
  RegionCode region = self.regions[0];
  ArrayRef<Instruction> textual = region.entry->instructions;
  SmallVector<Instruction> ordered;
  unsigned lastEffect = 0;
  for (unsigned position :
       schedule(self.op->getRegion(0).front(), textual.drop_back())) {
    ordered.push_back(textual[position]);
    if (isMemoryEffectFree(textual[position].op))
      continue;
    // A rewrite that removes the wait would rightly change the order.
    if (position < lastEffect)
      return compiler.refuse(self, "a graph region reorders effects");
    lastEffect = position;
  }
  ordered.push_back(textual.back());
  region.entry = compiler.keep(BlockCode{compiler.keepAll(ordered)});
  self.regions = *compiler.keep(region);
}

Flow runGraph(Machine &machine, const Instruction &self) {
  // An op on a cycle reads results that are not there yet.
  for (const Instruction &member : self.regions[0].entry->instructions)
    std::fill_n(machine.slots + member.result, member.op->getNumResults(),
                Value::unspecified());
  return runOnce(machine, self);
}

Flow runGraphLoop(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> count = machine.decide(self, self.operands[0]);
  if (!count)
    return Flow::Stop;
  for (int64_t left = *count; left > 0; --left)
    if (runGraph(machine, self) == Flow::Stop)
      return Flow::Stop;
  return Flow::Next;
}

} // namespace

ArrayRef<OpEntry> getNestOps() {
  static const OpEntry entries[] = {
      {"nest.loop", runLoop},
      {"nest.if", runIf},
      {"nest.break", runExit, prepareExit<nest::BreakOp>},
      {"nest.continue", runExit, prepareExit<nest::ContinueOp>},
      {"nest.yield", leaveRegion},
      {"nest.isolated", runIsolated},
      {"nest.graph", runGraph, prepareGraph},
      {"nest.graph_loop", runGraphLoop, prepareGraph},
  };
  return entries;
}

} // namespace regionfuzz::interp
