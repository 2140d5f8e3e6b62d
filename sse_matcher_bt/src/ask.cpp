#include "ask.hpp"

#include <cstdint>
#include <limits>

#include "slots.hpp"

namespace sse_matcher_bt {
namespace {

constexpr const char* kAskName = "ask";
constexpr int kRetries = 2;
constexpr double kReplySeconds = 30;

}  // namespace

Ask::Ask(const std::string& name, const BT::NodeConfig& config) : Waiting(name, config, kAskName) {
  if (config.input_ports.count("prompt") == 0) {
    throw BT::RuntimeError(config.path, ": Ask needs the port \"prompt\", as in prompt=\"What is your name?\".");
  }
}

BT::PortsList Ask::providedPorts() {
  return server_ports_with(
      {
          BT::InputPort<std::string>("prompt", "The question."),
          BT::InputPort<std::string>("expects", "yes_no, name, text, a slot type, a list, or command.slot."),
          BT::InputPort<std::vector<std::string>>("choices", "In place of expects, as tea|cuppa;coffee."),
          BT::InputPort<int>("retries", kRetries, "How often to ask again."),
          BT::InputPort<double>("timeout", kReplySeconds, "Seconds to wait in all. 0: until halted."),
          BT::OutputPort<BT::AnyTypeAllowed>("value", "{value}", "The reply: a number, or else a text such as yes."),
          BT::OutputPort<std::string>("text", "The reply's value as it was heard."),
          BT::OutputPort<std::string>("outcome", "answered, declined, not_understood, timed_out or stopped."),
      },
      kAskName);
}

void Ask::prepare() {
  const int retries = input("retries", kRetries);
  if (retries < 0 || retries > std::numeric_limits<uint8_t>::max()) {
    throw BT::RuntimeError("the port \"retries\" is ", std::to_string(retries), ". Give a number from 0 to 255.");
  }
  message_.prompt = text_input("prompt");
  message_.expects = text_input("expects");
  message_.choices = texts_input("choices");
  message_.retries = static_cast<uint8_t>(retries);
  message_.timeout = seconds_input("timeout", kReplySeconds);
  message_.speaker = text_input("speaker");
}

BT::NodeStatus Ask::read(const sse_msgs::action::Ask::Result& result) {
  const bool is_answered = result.outcome == result.OUTCOME_ANSWERED;
  write_value(is_answered ? &result.value : nullptr);
  setOutput("text", result.value.text);
  setOutput("outcome", result.outcome);
  setOutput("result", result.result);
  return is_answered ? BT::NodeStatus::SUCCESS : BT::NodeStatus::FAILURE;
}

void Ask::clear_outputs() {
  write_value(nullptr);
  setOutput("text", std::string());
  setOutput("outcome", std::string());
  setOutput("result", MatchResult());
}

void Ask::write_value(const sse_msgs::msg::Slot* slot) {
  const auto port = config().output_ports.find("value");
  if (port == config().output_ports.end()) {
    return;
  }
  if (const auto key = getRemappedKey("value", port->second)) {
    write_slot(*config().blackboard, std::string(key.value()), slot);
  }
}

}  // namespace sse_matcher_bt
