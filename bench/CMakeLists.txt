include("${PROJECT_SOURCE_DIR}/cmake/workload.cmake")
wend_find_library(benchmark GITHUB google/benchmark TAG v1.7.1)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wend_bench ${sources})
target_link_libraries(wend_bench PRIVATE wend_workload benchmark::benchmark)
wend_own_code(wend_bench)
