#pragma once

#include <memory>

#include <behaviortree_cpp/tree_node.h>
#include <rclcpp/rclcpp.hpp>

namespace sse_matcher_bt {

/// The parts of a ROS node that the plugin uses. A plain node and a lifecycle node share no base class, only these.
struct RosNode {
  template <typename Node>
  explicit RosNode(const std::shared_ptr<Node>& node)
      : owner(node),
        base(node->get_node_base_interface()),
        graph(node->get_node_graph_interface()),
        logging(node->get_node_logging_interface()),
        services(node->get_node_services_interface()),
        waitables(node->get_node_waitables_interface()) {}

  std::shared_ptr<void> owner;
  rclcpp::node_interfaces::NodeBaseInterface::SharedPtr base;
  rclcpp::node_interfaces::NodeGraphInterface::SharedPtr graph;
  rclcpp::node_interfaces::NodeLoggingInterface::SharedPtr logging;
  rclcpp::node_interfaces::NodeServicesInterface::SharedPtr services;
  rclcpp::node_interfaces::NodeWaitablesInterface::SharedPtr waitables;
};

/// The blackboard's entry "node". Throws if there is none, or it is no node.
RosNode find_node(const BT::NodeConfig& config);

}  // namespace sse_matcher_bt
