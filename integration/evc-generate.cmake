# evc_generate(TARGET FILES file... [BUNDLE name] [INCLUDE_DIRECTORIES dir...] [OPTIONS option...])
#
# Adds a static library of the PMUs that FILES describe. Whatever links it gets their headers and
# the runtime, which with BUNDLE is part of the library.
# SPDX-License-Identifier: MIT

cmake_policy(VERSION 3.20)

# Sets `printed`.
function(_evc_run)
  execute_process(COMMAND ${ARGN}
    OUTPUT_VARIABLE printed OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${EVC_EXECUTABLE} failed: ${status}")
  endif()
  set(printed "${printed}" PARENT_SCOPE)
endfunction()

# Each input has an empty rule, on a line of its own.
function(_evc_read_depfile variable path)
  file(READ "${path}" text)
  string(REGEX MATCHALL "\n\n[^\n]+" rules "${text}")
  list(TRANSFORM rules REPLACE "\n\n(.*):$" "\\1")
  list(TRANSFORM rules REPLACE "\\$\\(if ,,(.)\\)" "\\1")
  list(TRANSFORM rules REPLACE "\\\\([ \t#:%*?[])" "\\1")
  string(REPLACE "$$" "$" rules "${rules}")
  set(${variable} "${rules}" PARENT_SCOPE)
endfunction()

function(evc_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BUNDLE" "FILES;INCLUDE_DIRECTORIES;OPTIONS")
  if(NOT arg_FILES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "evc_generate(${target}) needs FILES before its descriptions")
  endif()
  if(NOT EVC_EXECUTABLE)
    message(FATAL_ERROR "the compiler evc is missing; name it with -DEVC_EXECUTABLE=")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.evc")
  set(command "${EVC_EXECUTABLE}" ${arg_OPTIONS} -o "${folder}")
  if(DEFINED arg_BUNDLE)
    list(APPEND command --bundle "${arg_BUNDLE}")
  endif()
  foreach(path IN LISTS arg_INCLUDE_DIRECTORIES)
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND command -I "${path}")
  endforeach()
  foreach(path IN LISTS arg_FILES)
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND command "${path}")
  endforeach()

  # evc runs now, and an edit makes CMake run again. A custom command could not add a new PMU's
  # files, and with make, CMake forgets its DEPFILE for one build after each configuration.
  _evc_run(${command} --depfile "${folder}/inputs.d")
  _evc_run(${command} -w --list-outputs)
  string(REPLACE "\n" ";" outputs "${printed}")
  _evc_read_depfile(inputs "${folder}/inputs.d")
  set_property(DIRECTORY APPEND PROPERTY
    CMAKE_CONFIGURE_DEPENDS "${EVC_EXECUTABLE}" ${inputs} ${outputs})

  add_library(${target} STATIC ${outputs})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_features(${target} PRIVATE c_std_99)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  if(NOT DEFINED arg_BUNDLE)
    target_link_libraries(${target} PUBLIC evc::evc)
  endif()
endfunction()
