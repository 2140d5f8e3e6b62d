#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <behaviortree_cpp/condition_node.h>

namespace sse_matcher_bt {

/// Succeeds if the intent on the blackboard is one of the given ones.
class IsIntent : public BT::ConditionNode {
 public:
  IsIntent(const std::string& name, const BT::NodeConfig& config) : BT::ConditionNode(name, config) {
    const auto names = config.input_ports.find("one_of");
    if (names == config.input_ports.end() || names->second.empty()) {
      throw BT::RuntimeError(config.path, ": IsIntent needs the port \"one_of\", as in one_of=\"go_to;dock\".");
    }
  }

  static BT::PortsList providedPorts() {
    return {
        BT::InputPort<std::vector<std::string>>("one_of", "Names of entries in the bank, as a;b."),
        BT::InputPort<std::string>("intent", "{intent}", "What MatchText or Listen wrote."),
    };
  }

 private:
  BT::NodeStatus tick() override {
    const auto names = getInput<std::vector<std::string>>("one_of");
    if (!names) {
      throw BT::RuntimeError(fullPath(), ": the port \"one_of\" cannot be read: ", names.error());
    }
    const std::string intent = getInput<std::string>("intent").value_or("");
    const bool found = !intent.empty() && std::count(names->begin(), names->end(), intent) > 0;
    return found ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE;
  }
};

}  // namespace sse_matcher_bt
