#pragma once

#include <optional>
#include <string>

#include <sse_msgs/srv/match.hpp>

#include "asking.hpp"

namespace sse_matcher_bt {

/// Matches a text through the service `match`.
class MatchText : public Asking {
 public:
  MatchText(const std::string& name, const BT::NodeConfig& config);
  ~MatchText() override;

  static BT::PortsList providedPorts();

 private:
  using Service = sse_msgs::srv::Match;

  void prepare() override;
  BT::NodeStatus advance() override;
  void give_up() override;

  rclcpp::Client<Service>::SharedPtr client_;
  Service::Request::SharedPtr request_;
  std::optional<rclcpp::Client<Service>::FutureAndRequestId> reply_;
};

}  // namespace sse_matcher_bt
