find_package(ament_cmake_gtest QUIET)
find_library(TINYXML2_LIBRARY tinyxml2)
if(NOT (ament_cmake_gtest_FOUND AND TINYXML2_LIBRARY))
  message(NOTICE "sse_matcher_bt: the tests are not built. They need ament_cmake_gtest and tinyxml2.")
  return()
endif()
find_package(action_msgs REQUIRED)
find_package(ament_index_cpp REQUIRED)
find_package(lifecycle_msgs REQUIRED)
find_package(std_msgs REQUIRED)

# The tests load the plugin by its name, as Nav2 does.
ament_add_gtest(test_plugin main.cpp test_ask.cpp test_listen.cpp test_match_text.cpp test_trees.cpp
  SKIP_LINKING_MAIN_LIBRARIES
  APPEND_LIBRARY_DIRS "${PROJECT_BINARY_DIR}"
  TIMEOUT 600
)
if(TARGET test_plugin)
  add_dependencies(test_plugin ${PROJECT_NAME})
  set_target_properties(test_plugin PROPERTIES UNITY_BUILD ON)
  target_compile_definitions(test_plugin PRIVATE PACKAGE_FOLDER="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_plugin ${libraries} ament_index_cpp::ament_index_cpp ${TINYXML2_LIBRARY}
    ${action_msgs_TARGETS} ${lifecycle_msgs_TARGETS} ${std_msgs_TARGETS})
endif()
