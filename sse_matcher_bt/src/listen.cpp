#include "listen.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sse_matcher_bt {
namespace {

constexpr const char* kActionName = "listen";
constexpr std::chrono::seconds kLongestFarewell{1};

}  // namespace

Listen::Listen(const std::string& name, const BT::NodeConfig& config)
    : Asking(name, config),
      action_name_(input<std::string>("server_name", kActionName)),
      client_(rclcpp_action::create_client<Goal::Action>(node_.base, node_.graph, node_.logging, node_.waitables,
                                                         action_name_, spinner_.group())) {}

Listen::~Listen() {
  Listen::give_up();
  // A goal that outlived its tree would swallow the next command, so its cancellation gets a moment to go out.
  const auto goal = last_cancelled_.lock();
  if (goal && node_.base->get_context()->is_valid()) {
    goal->wait_until_over(kLongestFarewell);
  }
  spinner_.stop();
}

BT::PortsList Listen::providedPorts() {
  return ports_with(
      {
          BT::InputPort<std::string>("prompt", "What the matcher says first."),
          BT::InputPort<double>("timeout", 0.0, "Seconds to wait for a match. 0: until halted."),
      },
      kActionName);
}

void Listen::prepare() {
  message_.prompt = text_input("prompt");
  message_.timeout = seconds_input("timeout", 0);
  fill(message_);
}

BT::NodeStatus Listen::advance() {
  if (!goal_) {
    if (!client_->action_server_is_ready()) {
      return keep_waiting("the action " + action_name_);
    }
    servers_ = find_servers();
    accepted_ = false;
    goal_ = Goal::send(*client_, message_, node_.logging->get_logger());
    return BT::NodeStatus::RUNNING;
  }
  const Goal::Stage stage = goal_->stage();
  if (stage == Goal::Stage::kEnded) {
    return end();
  }
  if (stage == Goal::Stage::kRejected) {
    throw BT::RuntimeError("the matcher refused to listen. Is it active? Its log says why.");
  }
  if (server_is_gone()) {
    throw BT::RuntimeError("the matcher has gone.");
  }
  if (stage == Goal::Stage::kAccepted && !std::exchange(accepted_, true)) {
    wait_from_now(message_.timeout > 0 ? message_.timeout : std::numeric_limits<double>::infinity());
  }
  return keep_waiting(accepted_ ? "the end of the goal" : action_name_ + " to accept the goal");
}

void Listen::give_up() {
  if (const auto goal = std::exchange(goal_, nullptr)) {
    goal->cancel();
    last_cancelled_ = goal;
  }
}

BT::NodeStatus Listen::end() {
  const auto outcome = std::exchange(goal_, nullptr)->outcome();
  if (outcome.code != rclcpp_action::ResultCode::SUCCEEDED) {
    throw BT::RuntimeError("the matcher stopped listening. It was deactivated, or another client cancelled the goal.");
  }
  return finish(outcome.result->result);
}

Listen::Servers Listen::find_servers() const {
  Servers servers;
  for (const auto& publisher : node_.graph->get_publishers_info_by_topic(action_name_ + "/_action/status")) {
    servers.emplace(publisher.endpoint_gid().begin(), publisher.endpoint_gid().end());
  }
  return servers;
}

/// A matcher that was restarted is ready too, but knows nothing of the goal.
bool Listen::server_is_gone() const {
  const Servers now = find_servers();
  const auto is_left = [&now](const auto& server) { return now.count(server) > 0; };
  const bool replaced = !servers_.empty() && std::none_of(servers_.begin(), servers_.end(), is_left);
  return replaced || !client_->action_server_is_ready();
}

}  // namespace sse_matcher_bt
