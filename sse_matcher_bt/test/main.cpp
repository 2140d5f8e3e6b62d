#include <unistd.h>

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include <rclcpp/rclcpp.hpp>

int main(int argc, char** argv) {
  // The tests say commands, which no robot on the network may hear. The matcher inherits these.
  setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST", 1);
  setenv("ROS_LOCALHOST_ONLY", "1", 1);
  setenv("ROS_DOMAIN_ID", std::to_string(20 + getpid() % 20).c_str(), 1);
  unsetenv("ROS_STATIC_PEERS");
  unsetenv("ROS_DISCOVERY_SERVER");

  testing::InitGoogleTest(&argc, argv);
  rclcpp::init(0, nullptr, rclcpp::InitOptions(), rclcpp::SignalHandlerOptions::None);
  const int status = RUN_ALL_TESTS();
  rclcpp::shutdown();
  return status;
}
