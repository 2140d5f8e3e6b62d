#include "ros_node.hpp"

#include <optional>

#include <rclcpp_lifecycle/lifecycle_node.hpp>

#ifdef SSE_MATCHER_BT_NAV2
#include <nav2_ros_common/lifecycle_node.hpp>
#endif

namespace sse_matcher_bt {
namespace {

/// The blackboard gives a value back only as the very type that it was stored as.
template <typename Node>
void take_if_it_is(const BT::Any& entry, std::optional<RosNode>& found) {
  if (entry.isType<std::shared_ptr<Node>>()) {
    if (const auto node = entry.cast<std::shared_ptr<Node>>()) {
      found.emplace(node);
    }
  }
}

}  // namespace

RosNode find_node(const BT::NodeConfig& config) {
  // Nav2 copies the entry into a subtree's blackboard only after the whole tree has been made.
  for (const char* key : {"node", "@node"}) {
    const auto entry = config.blackboard->getAnyLocked(key);
    if (!entry || entry.get()->empty()) {
      continue;
    }
    std::optional<RosNode> found;
    take_if_it_is<rclcpp::Node>(*entry.get(), found);
    take_if_it_is<rclcpp_lifecycle::LifecycleNode>(*entry.get(), found);
#ifdef SSE_MATCHER_BT_NAV2
    take_if_it_is<nav2::LifecycleNode>(*entry.get(), found);
#endif
    if (!found) {
      throw BT::RuntimeError(config.path, ": the blackboard entry \"node\" must be an rclcpp::Node::SharedPtr or a ",
                             "LifecycleNode's, and not null. It is a ", BT::demangle(entry.get()->type()),
                             ". For Nav2's own type, build this plugin again with Nav2 sourced.");
    }
    return *found;
  }
  throw BT::RuntimeError(config.path, ": the blackboard has no entry \"node\". ",
                         "Set it to an rclcpp::Node::SharedPtr before creating the tree.");
}

}  // namespace sse_matcher_bt
