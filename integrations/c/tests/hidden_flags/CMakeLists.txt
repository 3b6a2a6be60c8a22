# A project that gives the core to its program alone, as some SDKs do, so that the library's build does not see it.
cmake_minimum_required(VERSION 3.20)
project(hidden_flags LANGUAGES C)

add_subdirectory(../.. curvesmith)

add_executable(runtime ../runtime.c)
target_compile_options(runtime PRIVATE -mcpu=${CORE} -mfloat-abi=hard)
target_link_options(runtime PRIVATE -mcpu=${CORE} -mfloat-abi=hard --specs=nosys.specs)
target_link_libraries(runtime curvesmith::curvesmith m)
