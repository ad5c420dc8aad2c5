//===- Symbolize.cpp - Names for return addresses -------------------------===//

#include "lib/Runner/Symbolize.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace llvm;
using namespace regionfuzz;

/// A call that does not return may be the last instruction of its function.
static char *getCall(void *returnAddress) {
  return static_cast<char *>(returnAddress) - 1;
}

/// Returns the plugin that holds `address`.
static std::optional<Dl_info> findPlugin(void *address) {
  // Searching MLIR's symbols takes a millisecond.
  static llvm::DenseMap<void *, std::optional<Dl_info>> known;
  auto [entry, isNew] = known.try_emplace(address);
  if (Dl_info info; isNew && dladdr(address, &info))
    if (void *library = dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
        library && (dlsym(library, "mlirGetPassPluginInfo") ||
                    dlsym(library, "mlirGetDialectPluginInfo")))
      entry->second = info;
  return entry->second;
}

bool regionfuzz::isInPlugin(void *returnAddress) {
  return findPlugin(getCall(returnAddress)).has_value();
}

/// A plugin's passes are as a rule local to it, so only its file names them.
static std::optional<DILineInfo> lookUpInPlugin(char *call) {
  std::optional<Dl_info> plugin = findPlugin(call);
  if (!plugin)
    return std::nullopt;
  static symbolize::LLVMSymbolizer symbolizer;
  auto inlined = expectedToOptional(symbolizer.symbolizeInlinedCode(
      StringRef(plugin->dli_fname),
      {uint64_t(call - static_cast<char *>(plugin->dli_fbase))}));
  if (!inlined || inlined->getNumberOfFrames() == 0)
    return std::nullopt;
  // MLIR's headers are inlined into the code that calls them.
  for (unsigned index : seq(inlined->getNumberOfFrames()))
    if (const DILineInfo &frame = inlined->getFrame(index);
        !isInfrastructure({"", frame.FunctionName}))
      return frame;
  return inlined->getFrame(inlined->getNumberOfFrames() - 1);
}

Frame regionfuzz::symbolizeFrame(void *returnAddress) {
  static llvm::DenseMap<void *, Frame> known;
  auto [entry, isNew] = known.try_emplace(returnAddress);
  Dl_info info;
  if (!isNew || !dladdr(getCall(returnAddress), &info))
    return entry->second;
  entry->second.module = sys::path::filename(info.dli_fname);
  if (info.dli_sname)
    entry->second.function = demangle(info.dli_sname);
  else if (auto place = lookUpInPlugin(getCall(returnAddress));
           place && place->FunctionName != DILineInfo::BadString)
    entry->second.function = place->FunctionName;
  return entry->second;
}

std::string regionfuzz::findPlaceInPlugin(void *returnAddress) {
  std::optional<DILineInfo> place = lookUpInPlugin(getCall(returnAddress));
  if (!place || place->FileName == DILineInfo::BadString)
    return "";
  return sys::path::filename(place->FileName).str() +
         (place->Line ? ":" + std::to_string(place->Line) : "");
}
