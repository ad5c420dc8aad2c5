//===- Breakpoints.cpp - Coverage of prebuilt code ------------------------===//

#include "lib/Coverage/Breakpoints.h"
#include "lib/System/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <atomic>
#include <csignal>
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace regionfuzz;

static constexpr uint8_t trapOpcode = 0xcc;

static void *mapShared(size_t size, int file) {
  void *memory = mmap(
      nullptr, size, PROT_READ | PROT_WRITE,
      MAP_SHARED | MAP_NORESERVE | (file < 0 ? MAP_ANONYMOUS : 0), file, 0);
  require(memory != MAP_FAILED, "share memory with a worker");
  return memory;
}

struct Breakpoints::Image {
  Image(Binary opened, uintptr_t base) : binary(std::move(opened)), base(base) {
    size_t page = getpagesize();
    start = alignDown(binary.text.start, page);
    size = alignTo(binary.text.start + binary.text.size, page) - start;
    copy.assign({reinterpret_cast<char *>(base + start), size});
    writable = static_cast<uint8_t *>(mapShared(size, copy.getDescriptor()));
    for (Binary::Range function : binary.functions)
      at(function.start) = trapOpcode;
  }
  ~Image() { munmap(writable, size); }

  uint8_t &at(uint32_t address) { return writable[address - start]; }

  Binary binary;
  /// Where the library is loaded, and the pages of its code within it.
  uintptr_t base, start, size;
  MemoryFile copy;
  uint8_t *writable;
};

/// It has room for each block of MLIR several times. Only used pages cost.
struct Breakpoints::Log {
  static constexpr uint32_t capacity = 1 << 24;
  std::atomic<uint32_t> size;
  Hit hits[capacity];
};

Breakpoints::Breakpoints()
    : log(static_cast<Log *>(mapShared(sizeof(Log), -1))) {}

Breakpoints::~Breakpoints() { munmap(log, sizeof(Log)); }

const Binary &Breakpoints::getBinary(uint32_t index) const {
  return images[index]->binary;
}

StringRef regionfuzz::findObstacleToBreakpoints() {
#ifndef __x86_64__
  return "it works only on x86-64";
#else
  for (const char *symbol : {"__asan_init", "__msan_init", "__tsan_init"})
    if (dlsym(RTLD_DEFAULT, symbol))
      return "a sanitizer is in use";
  auto status = MemoryBuffer::getFileAsStream("/proc/self/status");
  return status && (*status)->getBuffer().contains("TracerPid:\t0\n")
             ? ""
             : "a debugger is attached";
#endif
}

Expected<std::unique_ptr<Breakpoints>>
Breakpoints::create(ArrayRef<std::string> plugins) {
  if (StringRef obstacle = findObstacleToBreakpoints(); !obstacle.empty())
    return createStringError(obstacle);
  using Loaded = std::vector<std::pair<std::string, uintptr_t>>;
  Loaded loaded;
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *list) {
        static_cast<Loaded *>(list)->emplace_back(library->dlpi_name,
                                                  library->dlpi_addr);
        return 0;
      },
      &loaded);
  std::unique_ptr<Breakpoints> breakpoints(new Breakpoints);
  for (const auto &[path, base] : loaded) {
    StringRef name = sys::path::filename(path);
    if (!is_contained(plugins, path) &&
        (!name.starts_with("libMLIR") || name.contains("ExecutionEngine")))
      continue;
    Expected<Binary> binary = Binary::open(path);
    if (!binary)
      return binary.takeError();
    breakpoints->images.push_back(
        std::make_unique<Image>(std::move(*binary), base));
  }
  if (breakpoints->images.empty())
    return createStringError("MLIR is linked statically");
  return breakpoints;
}

bool Breakpoints::remove(uintptr_t address) {
  for (auto [index, image] : enumerate(images)) {
    const Binary &binary = image->binary;
    if (!binary.text.contains(address - image->base))
      continue;
    uint32_t block = address - image->base;
    const Binary::Range *function = binary.findFunction(block);
    uint8_t original = function
                           ? binary.getBytes(*function)[block - function->start]
                           : trapOpcode;
    if (original == trapOpcode)
      return false;
    // Another thread may have come first.
    if (std::exchange(image->at(block), original) != trapOpcode)
      return true;
    if (uint32_t slot = log->size++; slot < Log::capacity)
      log->hits[slot] = {uint32_t(index), block, isInSubject()};
    // The trap came from a call, and not from within the allocator, so it is
    // safe to allocate.
    if (block == function->start)
      for (uint32_t other : binary.listBlocks(*function))
        if (other != block)
          image->at(other) = trapOpcode;
    return true;
  }
  return false;
}

void Breakpoints::activate(std::function<bool()> isInSubject) {
  this->isInSubject = std::move(isInSubject);
#ifdef __x86_64__
  static Breakpoints *active;
  static struct sigaction previous;
  active = this;
  struct sigaction action = {};
  // The decoder may itself call a template that the linker took from MLIR.
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_RESTART;
  action.sa_sigaction = [](int, siginfo_t *info, void *context) {
    greg_t &next =
        static_cast<ucontext_t *>(context)->uc_mcontext.gregs[REG_RIP];
    bool isBreakpoint = info->si_code == SI_KERNEL;
    next -= isBreakpoint;
    if (isBreakpoint && active->remove(next))
      return;
    // It is the subject's own trap, which comes again after the return.
    sigaction(SIGTRAP, &previous, nullptr);
    if (!isBreakpoint)
      raise(SIGTRAP);
  };
  sigaction(SIGTRAP, &action, &previous);
  for (const std::unique_ptr<Image> &image : images)
    require(mmap(reinterpret_cast<void *>(image->base + image->start),
                 image->size, PROT_READ | PROT_EXEC, MAP_SHARED | MAP_FIXED,
                 image->copy.getDescriptor(), 0) != MAP_FAILED,
            "set breakpoints");
#endif
}

std::vector<Breakpoints::Hit> Breakpoints::takeHits() {
  uint32_t size = std::min(log->size.load(), Log::capacity);
  std::vector<Hit> hits(log->hits + std::exchange(taken, size),
                        log->hits + size);
  // A worker may have been killed before it filled its slot.
  std::erase_if(hits, [](Hit hit) { return hit.block == 0; });
  return hits;
}
