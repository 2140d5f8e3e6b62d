cmake_minimum_required(VERSION 3.16)
project(sse_matcher_bt CXX)

find_package(ament_cmake REQUIRED)

# colcon builds every package that it finds, so this one must not fail a workspace that has no use for it.
find_package(behaviortree_cpp 4.6 QUIET)
find_package(rclcpp QUIET)
find_package(rclcpp_action QUIET)
find_package(rclcpp_lifecycle QUIET)
if(NOT (behaviortree_cpp_FOUND AND rclcpp_FOUND AND rclcpp_action_FOUND AND rclcpp_lifecycle_FOUND))
  message(NOTICE "sse_matcher_bt: the plugin is not built. It needs behaviortree_cpp 4.6 or newer, rclcpp, "
    "rclcpp_action and rclcpp_lifecycle. If you want it, install them and build with --cmake-force-configure.")
  ament_package()
  return()
endif()
find_package(sse_msgs REQUIRED)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  add_compile_options(-Wall -Wextra -Wpedantic)
endif()

# BehaviorTree.CPP names its target by whether it was built with ament.
if(TARGET behaviortree_cpp::behaviortree_cpp)
  set(libraries behaviortree_cpp::behaviortree_cpp)
else()
  set(libraries BT::behaviortree_cpp)
endif()
list(APPEND libraries rclcpp::rclcpp rclcpp_action::rclcpp_action rclcpp_lifecycle::rclcpp_lifecycle
  ${sse_msgs_TARGETS})

add_library(${PROJECT_NAME} SHARED
  src/ask.cpp
  src/asking.cpp
  src/match_text.cpp
  src/plugin.cpp
  src/ros_node.cpp
  src/slots.cpp
)
target_compile_definitions(${PROJECT_NAME} PRIVATE BT_PLUGIN_EXPORT)
target_link_libraries(${PROJECT_NAME} PRIVATE ${libraries})
# From Nav2 1.5 on, the node on the blackboard has a class of Nav2's own.
find_package(nav2_ros_common QUIET)
if(nav2_ros_common_FOUND)
  target_compile_definitions(${PROJECT_NAME} PRIVATE SSE_MATCHER_BT_NAV2)
  target_link_libraries(${PROJECT_NAME} PRIVATE nav2_ros_common::nav2_ros_common)
endif()
# Each file spends most of its time in the same headers.
set_target_properties(${PROJECT_NAME} PROPERTIES UNITY_BUILD ON)

install(TARGETS ${PROJECT_NAME} LIBRARY DESTINATION lib)
install(DIRECTORY trees DESTINATION share/${PROJECT_NAME})

if(BUILD_TESTING)
  add_subdirectory(test)
endif()

ament_package()
