//===- Sources.cpp - Names for the code of a library ----------------------===//

#include "lib/Coverage/Sources.h"
#include "lib/System/Files.h"
#include "lib/System/Text.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <dlfcn.h>
#include <set>

using namespace llvm;
using namespace llvm::object;
using namespace regionfuzz;
using Range = regionfuzz::Binary::Range;

namespace {
struct Symbol {
  StringRef name;
  uint64_t section, address, size;
  /// The linker keeps one of the copies of an inline function or a template.
  bool isWeak;
};
} // namespace

/// Returns the functions of `object`, in the order that a linker keeps.
static std::vector<Symbol> listFunctions(const ELFObjectFileBase &object) {
  std::vector<Symbol> symbols;
  for (ELFSymbolRef symbol : object.symbols()) {
    if (symbol.getELFType() != ELF::STT_FUNC || symbol.getSize() == 0)
      continue;
    auto section = expectedToOptional(symbol.getSection());
    if (section && *section != object.section_end())
      symbols.push_back({expectedToOptional(symbol.getName()).value_or(""),
                         (*section)->getIndex(),
                         expectedToOptional(symbol.getValue()).value_or(0),
                         symbol.getSize(),
                         symbol.getBinding() == ELF::STB_WEAK});
  }
  auto getPlace = [](const Symbol &symbol) {
    return std::pair(symbol.section, symbol.address);
  };
  std::ranges::sort(symbols, {}, getPlace);
  symbols.erase(std::ranges::unique(symbols, {}, getPlace).begin(),
                symbols.end());
  return symbols;
}

/// Calls `visit` with the library, the source file and the content of each
/// object in those of MLIR's archives whose names match `libraries`.
static void forEachObject(
    StringRef folder, const Regex &libraries,
    function_ref<void(StringRef, StringRef, const ELF64LEObjectFile &)> visit) {
  for (const std::string &path : listFolder(folder)) {
    StringRef library = sys::path::filename(path);
    if (!library.consume_front("lib") || !library.consume_back(".a") ||
        !library.starts_with("MLIR") || library.contains("Test") ||
        !libraries.match(library))
      continue;
    auto file = expectedToOptional(createBinary(path));
    auto *archive = file ? dyn_cast<Archive>(file->getBinary()) : nullptr;
    if (!archive)
      continue;
    Error error = Error::success();
    for (const Archive::Child &child : archive->children(error))
      if (auto member = expectedToOptional(child.getAsBinary()))
        if (auto *object = dyn_cast<ELF64LEObjectFile>(member->get()))
          visit(library, sys::path::stem(object->getFileName()), *object);
    consumeError(std::move(error));
  }
}

/// Returns the qualified name without parameters, or "" for a destructor or a
/// constructor.
static std::string demangleName(StringRef mangled) {
  ItaniumPartialDemangler demangler;
  std::string terminated = mangled.str();
  if (demangler.partialDemangle(terminated.c_str()))
    return terminated;
  if (!demangler.isFunction() || demangler.isCtorOrDtor())
    return "";
  std::unique_ptr<char, void (*)(void *)> name(
      demangler.getFunctionName(nullptr, nullptr), free);
  return dropAnonymousNamespaces(name.get());
}

static SourceFile::Function describe(const Symbol &symbol, Range range) {
  static const Regex library("^(std|llvm|__gnu_cxx|mlir::(detail|impl))::|^__|^"
                             "mlir::DialectExtension<|\\)::|const::");
  std::string name = demangleName(symbol.name);
  bool isBorrowed = library.match(name) ||
                    (symbol.isWeak && StringRef(name).starts_with("mlir::"));
  return {range, isBorrowed ? "" : name};
}

namespace {
/// Finds the functions of objects in the library that they were linked into.
class Matcher {
public:
  explicit Matcher(const regionfuzz::Binary &binary) : binary(binary) {
    for (auto [index, function] : enumerate(binary.functions))
      bySize[function.size].push_back(index);
  }

  std::vector<SourceFile::Function> match(const ELF64LEObjectFile &object);

private:
  bool isSame(const Symbol &symbol, size_t index) const;

  const regionfuzz::Binary &binary;
  DenseMap<uint32_t, std::vector<uint32_t>> bySize;
  /// Of the current object.
  std::vector<StringRef> sections;
};
} // namespace

bool Matcher::isSame(const Symbol &symbol, size_t index) const {
  if (index >= binary.functions.size() ||
      binary.functions[index].size != symbol.size)
    return false;
  // A relocation is zeros in the object, and may have its opcode relaxed.
  size_t differences = 0;
  for (auto [given, linked] :
       zip(sections[symbol.section].substr(symbol.address).bytes(),
           binary.getBytes(binary.functions[index])))
    if (given != 0 && given != linked && ++differences > symbol.size / 16 + 1)
      return false;
  return true;
}

std::vector<SourceFile::Function>
Matcher::match(const ELF64LEObjectFile &object) {
  sections.clear();
  for (SectionRef section : object.sections())
    sections.push_back(expectedToOptional(section.getContents()).value_or(""));
  std::vector<Symbol> symbols = listFunctions(object);
  std::vector<SourceFile::Function> found;
  // A function whose bytes are unique fixes the addresses of its neighbours.
  for (auto [position, anchor] : enumerate(symbols)) {
    if (anchor.isWeak || anchor.size < 128)
      continue;
    auto twins = filter_to_vector(bySize[anchor.size], [&](size_t index) {
      return isSame(anchor, index);
    });
    if (twins.size() != 1)
      continue;
    found.push_back(describe(anchor, binary.functions[twins[0]]));
    for (int step : {1, -1}) {
      size_t last = twins[0];
      for (size_t next = position + step; next < symbols.size(); next += step)
        // A function that is not weak is always linked in, so a few mismatches
        // before it are tolerated.
        for (int gap = 1; gap <= (symbols[next].isWeak ? 1 : 8); ++gap)
          if (isSame(symbols[next], last + gap * step)) {
            last += gap * step;
            found.push_back(describe(symbols[next], binary.functions[last]));
            break;
          }
    }
    break;
  }
  return found;
}

std::vector<SourceFile>
regionfuzz::listSourceFiles(const regionfuzz::Binary &binary) {
  std::string name = sys::path::filename(binary.path).str();
  if (!StringRef(name).starts_with("libMLIR.")) {
    SourceFile file = {name, name};
    for (const Symbol &symbol : listFunctions(binary.getObject()))
      if (const Range *range = binary.findFunction(symbol.address))
        file.functions.push_back(describe(symbol, *range));
    return {file};
  }
  // The other libraries define ops and the IR, or are tools.
  static const Regex transforms(
      "Transform(s|Ops)|Utils|Analysis|[a-zA-Z]To[A-Z]");
  std::vector<SourceFile> files;
  Matcher matcher(binary);
  forEachObject(sys::path::parent_path(binary.path), transforms,
                [&](StringRef library, StringRef file, const auto &object) {
                  files.push_back(
                      {library.str(), file.str(), matcher.match(object)});
                });
  return files;
}

std::pair<const SourceFile *, std::string>
regionfuzz::findTransformAt(void *address) {
  static const Regex helpers(
      "^(DialectConversion|GreedyPatternRewriteDriver|WalkPatternRewriteDriver|"
      "FoldUtils)\\.cpp$|^MLIR(Arith|Dialect)Utils$");
  Dl_info info;
  if (!dladdr(address, &info) ||
      !sys::path::filename(info.dli_fname).starts_with("libMLIR."))
    return {};
  static const std::vector<SourceFile> files = [&] {
    auto binary = expectedToOptional(regionfuzz::Binary::open(info.dli_fname));
    return binary ? listSourceFiles(*binary) : std::vector<SourceFile>();
  }();
  uint64_t offset =
      static_cast<char *>(address) - static_cast<char *>(info.dli_fbase) - 1;
  for (const SourceFile &file : files)
    for (const SourceFile::Function &function : file.functions)
      if (function.range.contains(offset) && !helpers.match(file.name) &&
          !helpers.match(file.library))
        return {&file, function.name};
  return {};
}

std::string regionfuzz::findSourceFile(StringRef folder, StringRef name) {
  StringRef qualified = name.split('<').first;
  StringRef last = qualified.substr(qualified.rfind(':') + 1);
  std::string mangled = std::to_string(last.size()) + last.str();
  std::set<std::string> places;
  auto defines = [&](const Symbol &symbol) {
    if (!symbol.name.contains(mangled))
      return false;
    std::string plain = demangleName(symbol.name);
    return StringRef(plain).split('<').first == qualified ||
           plain == qualified.str() + "::matchAndRewrite";
  };
  forEachObject(
      folder, Regex("."),
      [&](StringRef library, StringRef file, const ELF64LEObjectFile &object) {
        for (SectionRef section : object.sections())
          if (ELFSectionRef(section).getType() == ELF::SHT_STRTAB &&
              expectedToOptional(section.getContents())
                  .value_or("")
                  .contains(mangled) &&
              any_of(listFunctions(object), defines))
            places.insert((file + " (" + library + ")").str());
      });
  return places.size() == 1 ? *places.begin() : "";
}
