#pragma once

#include <chrono>
#include <string>
#include <vector>

#include <behaviortree_cpp/action_node.h>
#include <rclcpp/rclcpp.hpp>
#include <sse_msgs/msg/match_result.hpp>

#include "ros_node.hpp"
#include "spinner.hpp"

namespace sse_matcher_bt {

/// What the tree nodes that ask the matcher have in common. They clear their outputs when they start, and succeed
/// only on a match. An exception from a subclass is logged, and ends in FAILURE.
class Asking : public BT::StatefulActionNode {
 protected:
  using Clock = std::chrono::steady_clock;
  using MatchResult = sse_msgs::msg::MatchResult;

  Asking(const std::string& name, const BT::NodeConfig& config);

  /// The first has the ports of every such node, and the second also those of a match.
  static BT::PortsList server_ports_with(BT::PortsList own, const std::string& server_name);
  static BT::PortsList ports_with(BT::PortsList own, const std::string& server_name);

  /// Reads the ports into a request, and sends nothing yet.
  virtual void prepare() = 0;
  /// One tick's work, which never waits.
  virtual BT::NodeStatus advance() = 0;
  /// Withdraws the open request, if there is one.
  virtual void give_up() = 0;
  virtual void clear_outputs();

  /// A port's value; `fallback` if the tree leaves the port out or empty.
  template <typename T>
  T input(const std::string& port, const T& fallback = {}) const {
    const auto given = config().input_ports.find(port);
    if (given == config().input_ports.end() || given->second.empty()) {
      return fallback;
    }
    const auto value = getInput<T>(port);
    if (!value) {
      throw BT::RuntimeError("the port \"", port, "\" cannot be read: ", value.error());
    }
    return value.value();
  }

  std::string text_input(const std::string& port) const;
  std::vector<std::string> texts_input(const std::string& port) const;
  double seconds_input(const std::string& port, double fallback) const;

  /// Sets the fields that a request to `match` and a goal for `listen` have in common.
  template <typename Request>
  void fill(Request& request) const {
    request.groups = texts_input("groups");
    request.speaker = text_input("speaker");
    // The outputs hold one command. So the matcher refuses several, aloud, and none is dropped unnoticed.
    request.max_intents = 1;
  }

  /// Allows the matcher `server_timeout` from now, and `longer` seconds on top.
  void wait_from_now(double longer = 0);
  BT::NodeStatus keep_waiting(const std::string& awaited) const;
  BT::NodeStatus finish(const MatchResult& result);

  const RosNode node_;
  Spinner spinner_;

 private:
  BT::NodeStatus onStart() final;
  BT::NodeStatus onRunning() final;
  void onHalted() final;

  BT::NodeStatus fail(const std::string& cause);

  std::string slot_prefix_;
  double server_timeout_ = 0;
  double seconds_allowed_ = 0;
  Clock::time_point waiting_since_;
  std::string last_cause_;
  Clock::time_point last_logged_;
};

}  // namespace sse_matcher_bt
