#include "asking.hpp"

#include <algorithm>
#include <cmath>

#include <behaviortree_cpp/contrib/json.hpp>

#include "slots.hpp"

namespace sse_matcher_bt {
namespace {

constexpr double kServerTimeout = 5;
constexpr const char* kSlotPrefix = "slot_";
constexpr std::chrono::seconds kBetweenEqualWarnings{5};

/// A ROS string is UTF-8 and ends at the first NUL. rclcpp checks neither, and rclpy cannot take in other bytes.
std::string as_ros_string(std::string text) {
  using Json = nlohmann::json;
  std::replace(text.begin(), text.end(), '\0', ' ');
  return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace)).get<std::string>();
}

}  // namespace

Asking::Asking(const std::string& name, const BT::NodeConfig& config)
    : BT::StatefulActionNode(name, config), node_(find_node(config)), spinner_(node_), slot_prefix_(kSlotPrefix) {}

BT::PortsList Asking::server_ports_with(BT::PortsList own, const std::string& server_name) {
  own.insert({
      BT::InputPort<std::string>("speaker", "Who speaks. Empty: anyone."),
      BT::InputPort<std::string>("server_name", server_name, "The matcher's service or action. Read once."),
      BT::InputPort<double>("server_timeout", kServerTimeout, "Seconds for the matcher to appear and to respond."),
      BT::OutputPort<MatchResult>("result", "The whole outcome."),
  });
  return own;
}

BT::PortsList Asking::ports_with(BT::PortsList own, const std::string& server_name) {
  own.insert({
      BT::InputPort<std::vector<std::string>>("groups", "The groups that may match, as a;b. Empty: the active ones."),
      BT::InputPort<std::string>("slot_prefix", kSlotPrefix, "A slot goes to the entry of this prefix and its name."),
      BT::OutputPort<std::string>("intent", "{intent}", "The name of what matched. Empty if nothing did."),
      BT::OutputPort<std::string>("answer", "The answer of what matched, or else the matcher's prompt."),
  });
  return server_ports_with(own, server_name);
}

BT::NodeStatus Asking::onStart() {
  try {
    slot_prefix_ = input<std::string>("slot_prefix", kSlotPrefix);
    server_timeout_ = seconds_input("server_timeout", kServerTimeout);
    if (server_timeout_ == 0) {
      throw BT::RuntimeError("the port \"server_timeout\" is 0, which leaves the matcher no time. Give some seconds.");
    }
    // Before the outputs are cleared, since an input may be one of them: prompt="{answer}".
    prepare();
  } catch (const std::exception& error) {
    return fail(error.what());
  }
  clear_outputs();
  wait_from_now();
  return onRunning();
}

BT::NodeStatus Asking::onRunning() {
  try {
    return advance();
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

// The outputs stay as they are: whatever halts this node may just have written its own match to the same entries.
void Asking::onHalted() { give_up(); }

std::string Asking::text_input(const std::string& port) const { return as_ros_string(input<std::string>(port)); }

std::vector<std::string> Asking::texts_input(const std::string& port) const {
  auto texts = input<std::vector<std::string>>(port);
  std::transform(texts.begin(), texts.end(), texts.begin(), as_ros_string);
  return texts;
}

double Asking::seconds_input(const std::string& port, double fallback) const {
  const double seconds = input(port, fallback);
  if (!std::isfinite(seconds) || seconds < 0) {
    throw BT::RuntimeError("the port \"", port, "\" is ", std::to_string(seconds),
                           ". Give a finite number of seconds that is not negative.");
  }
  return seconds;
}

void Asking::wait_from_now(double longer) {
  waiting_since_ = Clock::now();
  seconds_allowed_ = server_timeout_ + longer;
}

BT::NodeStatus Asking::keep_waiting(const std::string& awaited) const {
  if (std::chrono::duration<double>(Clock::now() - waiting_since_).count() > seconds_allowed_) {
    throw BT::RuntimeError("gave up waiting for ", awaited, ". Is the matcher running, in this namespace?");
  }
  return BT::NodeStatus::RUNNING;
}

BT::NodeStatus Asking::finish(const MatchResult& result) {
  if (result.status == MatchResult::STATUS_ERROR) {
    fail("the matcher reports " + result.extra_json);
  } else if (result.intents.size() > 1) {
    throw BT::RuntimeError("the matcher sent several commands where one was asked for. None is carried out.");
  }
  clear_outputs();
  setOutput("result", result);
  if (result.intents.empty()) {
    setOutput("answer", result.prompt);
    return BT::NodeStatus::FAILURE;
  }
  const auto& intent = result.intents.front();
  write_slots(*config().blackboard, slot_prefix_, intent);
  setOutput("answer", intent.answer);
  setOutput("intent", intent.name);
  return BT::NodeStatus::SUCCESS;
}

void Asking::clear_outputs() {
  setOutput("intent", std::string());
  setOutput("answer", std::string());
  setOutput("result", MatchResult());
  clear_slots(*config().blackboard, slot_prefix_);
}

BT::NodeStatus Asking::fail(const std::string& cause) {
  give_up();
  clear_outputs();
  // A tree that retries would otherwise repeat the warning at its tick rate.
  if (cause != last_cause_ || Clock::now() - last_logged_ > kBetweenEqualWarnings) {
    RCLCPP_WARN(node_.logging->get_logger(), "%s: %s", fullPath().c_str(), cause.c_str());
    last_cause_ = cause;
    last_logged_ = Clock::now();
  }
  return BT::NodeStatus::FAILURE;
}

}  // namespace sse_matcher_bt
