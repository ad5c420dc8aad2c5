# Keeps each library from including the headers of one that it does not link.
#
# A build step reads the #include lines. Include paths that differ by library
# would do too, but a header's path from the root says where it lives, and one
# precompiled header serves all.

# Makes RegionFuzz<Name> the owner of the current folder, and of the public
# headers in include/regionfuzz/<Name>.
function(regionfuzz_add_layer name)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  set_property(TARGET RegionFuzz${name}
    PROPERTY REGIONFUZZ_FOLDERS ${folder} include/regionfuzz/${name})
  set_property(GLOBAL APPEND PROPERTY REGIONFUZZ_LAYERS RegionFuzz${name})
endfunction()

# Adds the folders of `target` and of all that it links to the list `visible`.
function(regionfuzz_collect_folders target)
  get_property(folders TARGET ${target} PROPERTY REGIONFUZZ_FOLDERS)
  list(APPEND visible ${folders})
  get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  foreach(link ${links})
    if(link IN_LIST layers)
      regionfuzz_collect_folders(${link})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set(visible ${visible} PARENT_SCOPE)
endfunction()

# Call this once all libraries are declared.
function(regionfuzz_enforce_layers)
  get_property(layers GLOBAL PROPERTY REGIONFUZZ_LAYERS)
  set(rules "")
  foreach(layer ${layers})
    set(visible "")
    regionfuzz_collect_folders(${layer})
    get_property(folders TARGET ${layer} PROPERTY REGIONFUZZ_FOLDERS)
    foreach(folder ${folders})
      string(APPEND rules "allow(${folder} ${visible} lib/Compatibility)\n")
    endforeach()
  endforeach()

  set(base ${PROJECT_BINARY_DIR}/layers)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayers.cmake)
  file(CONFIGURE OUTPUT ${base}.cmake CONTENT "${rules}")
  add_custom_command(OUTPUT ${base}.stamp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DRULES=${base}.cmake
      -DSTAMP=${base}.stamp -P ${script}
    DEPENDS ${script} ${base}.cmake DEPFILE ${base}.stamp.d
    COMMENT "Checking the layers" VERBATIM)
  add_custom_target(check-layers DEPENDS ${base}.stamp)
  foreach(layer ${layers})
    add_dependencies(${layer} check-layers)
  endforeach()
endfunction()
