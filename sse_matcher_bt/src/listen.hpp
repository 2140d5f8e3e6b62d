#pragma once

#include <string>

#include <sse_msgs/action/listen.hpp>

#include "waiting.hpp"

namespace sse_matcher_bt {

/// Runs until an utterance matches, through the action `listen`.
class Listen : public Waiting<sse_msgs::action::Listen> {
 public:
  Listen(const std::string& name, const BT::NodeConfig& config) : Waiting(name, config, kActionName) {}

  static BT::PortsList providedPorts() {
    return ports_with(
        {
            BT::InputPort<std::string>("prompt", "What the matcher says first."),
            BT::InputPort<double>("timeout", 0.0, "Seconds to wait for a match. 0: until halted."),
        },
        kActionName);
  }

 private:
  static constexpr const char* kActionName = "listen";

  void prepare() override {
    message_.prompt = text_input("prompt");
    message_.timeout = seconds_input("timeout", 0);
    fill(message_);
  }

  BT::NodeStatus read(const sse_msgs::action::Listen::Result& result) override { return finish(result.result); }
};

}  // namespace sse_matcher_bt
