#pragma once

#include <string>

#include <sse_msgs/action/ask.hpp>

#include "waiting.hpp"

namespace sse_matcher_bt {

/// Says a question and runs until it has a reply, through the action `ask`. "No" is a reply too.
class Ask : public Waiting<sse_msgs::action::Ask> {
 public:
  Ask(const std::string& name, const BT::NodeConfig& config);

  static BT::PortsList providedPorts();

 private:
  void prepare() override;
  BT::NodeStatus read(const sse_msgs::action::Ask::Result& result) override;
  void clear_outputs() override;

  void write_value(const sse_msgs::msg::Slot* slot);
};

}  // namespace sse_matcher_bt
