<?xml version="1.0"?>
<?xml-model href="http://download.ros.org/schema/package_format3.xsd" schematypens="http://www.w3.org/2001/XMLSchema"?>
<package format="3">
  <name>sse_matcher_bt</name>
  <version>0.1.0</version>
  <description>MatchText, Listen and IsIntent: a BehaviorTree.CPP 4 plugin for sse-matcher, made for Nav2.</description>
  <maintainer email="maintainers@users.noreply.ssematcher.example">Ssematcher maintainers</maintainer>
  <license>Apache-2.0</license>

  <buildtool_depend>ament_cmake</buildtool_depend>

  <depend>behaviortree_cpp</depend>
  <depend condition="$ROS_DISTRO != humble and $ROS_DISTRO != jazzy and $ROS_DISTRO != kilted">nav2_ros_common</depend>
  <depend>rclcpp</depend>
  <depend>rclcpp_action</depend>
  <depend>rclcpp_lifecycle</depend>
  <depend>sse_msgs</depend>

  <test_depend>action_msgs</test_depend>
  <test_depend>ament_cmake_gtest</test_depend>
  <test_depend>ament_index_cpp</test_depend>
  <test_depend>lifecycle_msgs</test_depend>
  <test_depend>sse_matcher_pkg</test_depend>
  <test_depend>std_msgs</test_depend>
  <test_depend>tinyxml2</test_depend>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
