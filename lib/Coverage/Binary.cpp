//===- Binary.cpp - The functions and blocks of a library -----------------===//

#include "lib/Coverage/Binary.h"
#include "lib/Compatibility/Compatibility.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace regionfuzz;
using support::endian::read32le;

static constexpr char tripleName[] = "x86_64-unknown-linux-gnu";

namespace {
struct Decoder {
  explicit Decoder(const Target &target)
      : registers(target.createMCRegInfo(triple)),
        syntax(target.createMCAsmInfo(*registers, triple, options)),
        subtarget(target.createMCSubtargetInfo(triple, "", "")),
        instructions(target.createMCInstrInfo()),
        analysis(target.createMCInstrAnalysis(instructions.get())),
        context(Triple(tripleName), syntax.get(), registers.get(),
                subtarget.get()),
        disassembler(target.createMCDisassembler(*subtarget, context)) {}

  TargetTriple triple{tripleName};
  MCTargetOptions options;
  std::unique_ptr<MCRegisterInfo> registers;
  std::unique_ptr<MCAsmInfo> syntax;
  std::unique_ptr<MCSubtargetInfo> subtarget;
  std::unique_ptr<MCInstrInfo> instructions;
  std::unique_ptr<MCInstrAnalysis> analysis;
  MCContext context;
  std::unique_ptr<MCDisassembler> disassembler;
};
} // namespace

/// Returns null if this LLVM was built without x86.
static const Decoder *getDecoder() {
  static const Decoder *decoder = [] {
    InitializeAllTargetInfos();
    InitializeAllTargetMCs();
    InitializeAllDisassemblers();
    std::string ignored;
    const Target *target =
        TargetRegistry::lookupTarget(TargetTriple(tripleName), ignored);
    return target ? new Decoder(*target) : nullptr;
  }();
  return decoder;
}

Error Binary::readFunctions(const object::ELF64LE::Phdr &unwindTable) {
  // The version, and the encodings of 32-bit numbers that linkers write.
  constexpr uint32_t usualHeader = 0x3b031b01;
  constexpr size_t headerSize = 12, entrySize = 8, sizeInFrameEntry = 12;
  const object::ELF64LEFile &elf = getObject().getELFFile();
  ArrayRef<uint8_t> table;
  if (Error error = elf.getSegmentContents(unwindTable).moveInto(table))
    return error;
  if (table.size() < headerSize || read32le(table.data()) != usualHeader)
    return createStringError("its unwind table has an unusual format");
  identity = utohexstr(xxh3_64bits(table), /*LowerCase=*/true, 16);
  uint32_t base = unwindTable.p_vaddr;
  for (table = table.drop_front(headerSize); table.size() >= entrySize;
       table = table.drop_front(entrySize)) {
    // Linkers put the entries in the segment of their table.
    uint64_t entry = unwindTable.p_offset + int32_t(read32le(&table[4]));
    if (entry + sizeInFrameEntry + 4 > elf.getBufSize())
      continue;
    Range function = {base + read32le(table.data()),
                      read32le(elf.base() + entry + sizeInFrameEntry)};
    if (function.size != 0 && text.contains(function.start) &&
        text.contains(uint64_t(function.start) + function.size - 1))
      functions.push_back(function);
  }
  return Error::success();
}

Expected<Binary> Binary::open(StringRef path) {
  Binary binary;
  binary.path = path;
  if (Error error =
          object::ObjectFile::createObjectFile(path).moveInto(binary.file))
    return createFileError(path, std::move(error));
  if (!isa<object::ELF64LEObjectFile>(binary.file.getBinary()) ||
      binary.file.getBinary()->getArch() != Triple::x86_64 || !getDecoder())
    return createStringError("it works only on x86-64");
  const object::ELF64LEFile &elf = binary.getObject().getELFFile();
  auto segments = elf.program_headers();
  if (!segments)
    return createFileError(path, segments.takeError());
  const auto *code = find_if(*segments, [](const auto &segment) {
    return segment.p_type == ELF::PT_LOAD && (segment.p_flags & ELF::PF_X);
  });
  const auto *unwindTable = find_if(*segments, [](const auto &segment) {
    return segment.p_type == ELF::PT_GNU_EH_FRAME;
  });
  if (code == segments->end() || unwindTable == segments->end())
    return createStringError(path + " has no unwind table");
  Expected<ArrayRef<uint8_t>> bytes = elf.getSegmentContents(*code);
  if (!bytes)
    return createFileError(path, bytes.takeError());
  binary.text = {uint32_t(code->p_vaddr), uint32_t(bytes->size())};
  binary.textBytes = bytes->data();
  if (Error error = binary.readFunctions(*unwindTable))
    return createFileError(path, std::move(error));
  return binary;
}

const Binary::Range *Binary::findFunction(uint32_t address) const {
  auto next = partition_point(
      functions, [&](Range function) { return function.start <= address; });
  return next != functions.begin() && next[-1].contains(address) ? &next[-1]
                                                                 : nullptr;
}

ArrayRef<uint8_t> Binary::getBytes(Range function) const {
  return {textBytes + (function.start - text.start), function.size};
}

SmallVector<uint32_t, 32> Binary::listBlocks(Range function) const {
  const Decoder &decoder = *getDecoder();
  ArrayRef<uint8_t> bytes = getBytes(function);
  SmallVector<uint32_t, 32> blocks;
  SmallVector<uint32_t, 256> starts;
  bool startsBlock = true;
  // Compilers put no data among x86 code, so a linear sweep stays in step.
  for (uint64_t offset = 0, size = 0; offset < bytes.size(); offset += size) {
    uint32_t address = function.start + offset;
    MCInst instruction;
    if (!decoder.disassembler->getInstruction(
            instruction, size, bytes.drop_front(offset), address, nulls()))
      break;
    starts.push_back(address);
    StringRef name = decoder.instructions->getName(instruction.getOpcode());
    if (offset != 0 && (name.starts_with("NOOP") || name == "INT3"))
      continue;
    if (startsBlock)
      blocks.push_back(address);
    bool isBranch = decoder.analysis->isBranch(instruction);
    startsBlock = isBranch || decoder.analysis->isReturn(instruction);
    if (uint64_t target;
        isBranch &&
        decoder.analysis->evaluateBranch(instruction, address, size, target) &&
        function.contains(target))
      blocks.push_back(target);
  }
  // A breakpoint within an instruction would change it.
  erase_if(blocks,
           [&](uint32_t start) { return !binary_search(starts, start); });
  sort(blocks);
  blocks.erase(unique(blocks), blocks.end());
  return blocks;
}
