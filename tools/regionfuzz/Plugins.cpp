//===- Plugins.cpp - Loading users' passes and dialects -------------------===//

#include "lib/Runner/Feedback.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "tools/regionfuzz/Options.h"
#include "tools/regionfuzz/Setup.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"
#include <dlfcn.h>

using namespace llvm;
using namespace regionfuzz;

/// Returns the version of MLIR that the plugin at `path` shows signs of, if
/// that is not ours.
static std::string findOtherVersion(StringRef path) {
  auto file = expectedToOptional(object::ObjectFile::createObjectFile(path));
  if (!file)
    return "";
  std::string names;
  for (object::SectionRef section : file->getBinary()->sections())
    if (std::optional<StringRef> name = expectedToOptional(section.getName());
        name == ".dynstr" || name == ".strtab")
      names += expectedToOptional(section.getContents()).value_or("");
  static const Regex library(
      "^lib(MLIR|LLVM)[A-Za-z]*(\\.so\\.|-)(([0-9]+)(\\.[0-9]+)?)");
  for (StringRef name : split(names, '\0'))
    if (SmallVector<StringRef> parts;
        name.starts_with("lib") && library.match(name, &parts) &&
        parts[4] != std::to_string(LLVM_VERSION_MAJOR))
      return parts[3].str();
  // A plugin need not link MLIR. Since 22, a pass has a second virtual function
  // of this name.
  bool lacksOverload = StringRef(names).contains(
                           "13canScheduleOnENS_23RegisteredOperationNameE") &&
                       !StringRef(names).contains("13canScheduleOnEP");
  return lacksOverload ? "21 or earlier" : "";
}

Expected<Toolchain> regionfuzz::loadPlugins(Registry &registry) {
  Toolchain toolchain;
  toolchain.dialectPlugins = options::dialectPlugins;
  toolchain.passPlugins = options::passPlugins;
  llvm::SetVector<void *> libraries;
  auto open = [&](std::string &path) -> Error {
    if (SmallString<128> absolute(path);
        sys::fs::exists(path) && !sys::fs::make_absolute(absolute))
      path = absolute.str();
    // The plugin API has one version for many of MLIR, whose classes differ.
    if (std::string version = findOtherVersion(path); !version.empty())
      return createStringError(
          path + " was built for MLIR " + version +
          ", and regionfuzz for MLIR " LLVM_VERSION_STRING
          "; rebuild it, or load it into its own mlir-opt with "
          "--opt-tool and --opt-tool-arg");
    // Binding at once turns a missing symbol into a message, not a crash.
    void *library = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (!library)
      return createStringError(Twine("cannot load the plugin: ") + dlerror());
    if (libraries.insert(library))
      watchCoverageOf(path);
    return Error::success();
  };
  for (std::string &path : toolchain.dialectPlugins) {
    Error error = open(path);
    Expected<mlir::DialectPlugin> plugin =
        error ? std::move(error) : mlir::DialectPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerDialectRegistryCallbacks(registry.getDialects());
  }
  for (std::string &path : toolchain.passPlugins) {
    Error error = open(path);
    Expected<mlir::PassPlugin> plugin =
        error ? std::move(error) : mlir::PassPlugin::load(path);
    if (!plugin)
      return plugin.takeError();
    plugin->registerPassRegistryCallbacks();
  }
  for (void *library : libraries)
    if (void *extend = dlsym(library, "regionfuzzExtend"))
      reinterpret_cast<void (*)(Registry &)>(extend)(registry);
  return toolchain;
}
