# Seeded paths and the slow reference, which tests and benchmarks share.
include_guard(GLOBAL)
add_library(wend_workload STATIC
  "${PROJECT_SOURCE_DIR}/tests/support/levels.cpp"
  "${PROJECT_SOURCE_DIR}/tests/support/reference.cpp"
  "${PROJECT_SOURCE_DIR}/tests/support/workload.cpp")
target_include_directories(wend_workload PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(wend_workload PUBLIC wend::wend)
wend_own_code(wend_workload)
