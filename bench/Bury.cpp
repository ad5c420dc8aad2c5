//===- Bury.cpp - Hides a case among generated ops ------------------------===//
//
// usage: bench-bury FILE SEED
// Prints the case among about 200 more ops. Some are in functions of their own;
// the others are woven into the case's functions, whose results they leave
// alone.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Runner/Workbench.h"
#include "mlir/IR/IRMapping.h"
#include "regionfuzz/Harness/Harness.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace regionfuzz;

/// Copies the body of `filler` to a drawn place in the entry block of `host`.
static void weave(func::FuncOp filler, func::FuncOp host, Random &random) {
  Block &entry = host.front();
  OpBuilder builder(
      &*std::next(entry.begin(), random.below(entry.getOperations().size())));
  Location loc = host.getLoc();
  IRMapping mapping;
  for (Value argument : filler.getArguments()) {
    auto buffer = dyn_cast<MemRefType>(argument.getType());
    mapping.map(
        argument,
        buffer ? Value(memref::AllocOp::create(builder, loc, buffer))
               : arith::ConstantOp::create(
                     builder, loc, builder.getOneAttr(argument.getType())));
  }
  for (Operation &op : filler.front().without_terminator())
    builder.clone(op, mapping);
}

int main(int argc, char **argv) {
  auto file = llvm::MemoryBuffer::getFile(argc == 3 ? argv[1] : "");
  if (!file)
    return 2;
  Harness harness;
  const Registry &registry = harness.getRegistry();
  MLIRContext context(registry.getDialects(), MLIRContext::Threading::DISABLED);
  OwningOpRef<ModuleOp> module =
      parseUnverified((*file)->getBuffer(), &context);
  auto hosts = llvm::filter_to_vector(
      module->getOps<func::FuncOp>(),
      [](func::FuncOp host) { return !host.isExternal(); });
  Random random(std::atoi(argv[2]));
  for (unsigned goal = countOps(*module) + 200, part = 0;
       countOps(*module) < goal;) {
    OwningOpRef<ModuleOp> filler = registry.getGenerator().generate(
        context, {random.next(), 30, "stock", {"arith"}});
    // Loops and memory would bring faults of their own, and blur the count.
    bool isPlain =
        !filler
             ->walk([](Operation *op) {
               return WalkResult(
                   success(isa<ModuleOp, func::FuncOp, func::ReturnOp,
                               scf::IfOp, scf::YieldOp, memref::StoreOp>(op) ||
                           (op->getName().getDialectNamespace() == "arith" &&
                            isPure(op))));
             })
             .wasInterrupted();
    auto function = dyn_cast<func::FuncOp>(filler->getBody()->back());
    if (!isPlain || !function || function.isExternal())
      continue;
    function.setName("filler" + std::to_string(++part));
    if (random.oneIn(2))
      weave(function, random.pick(hosts), random);
    else
      function->moveBefore(random.pick(hosts));
  }
  llvm::outs() << toFaithfulText(*module);
  return verifiesQuietly(*module) ? 0 : 1;
}
