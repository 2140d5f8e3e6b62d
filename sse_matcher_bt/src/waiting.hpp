#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "asking.hpp"
#include "goal.hpp"

namespace sse_matcher_bt {

/// Sends a goal that waits for an utterance, and cancels it when it is halted.
template <typename Action>
class Waiting : public Asking {
 public:
  ~Waiting() override {
    Waiting::give_up();
    // A goal that outlived its tree would swallow the next command, so its cancellation gets a moment to go out.
    const auto goal = last_cancelled_.lock();
    if (goal && node_.base->get_context()->is_valid()) {
      goal->wait_until_over(kLongestFarewell);
    }
    spinner_.stop();
  }

 protected:
  Waiting(const std::string& name, const BT::NodeConfig& config, const std::string& action_name)
      : Asking(name, config),
        action_name_(input<std::string>("server_name", action_name)),
        client_(rclcpp_action::create_client<Action>(node_.base, node_.graph, node_.logging, node_.waitables,
                                                     action_name_, spinner_.group())) {}

  /// Of a goal that has succeeded.
  virtual BT::NodeStatus read(const typename Action::Result& result) = 0;

  typename Action::Goal message_;

 private:
  using Servers = std::set<std::vector<uint8_t>>;
  using Stage = typename Goal<Action>::Stage;
  static constexpr std::chrono::seconds kLongestFarewell{1};

  BT::NodeStatus advance() override {
    if (!goal_) {
      if (!client_->action_server_is_ready()) {
        return keep_waiting("the action " + action_name_);
      }
      servers_ = find_servers();
      accepted_ = false;
      goal_ = Goal<Action>::send(*client_, message_, node_.logging->get_logger());
      return BT::NodeStatus::RUNNING;
    }
    const Stage stage = goal_->stage();
    if (stage == Stage::kEnded) {
      return end();
    }
    if (stage == Stage::kRejected) {
      throw BT::RuntimeError("the matcher refused to listen. Is it active? Its log says why.");
    }
    if (server_is_gone()) {
      throw BT::RuntimeError("the matcher has gone.");
    }
    if (stage == Stage::kAccepted && !std::exchange(accepted_, true)) {
      wait_from_now(message_.timeout > 0 ? message_.timeout : std::numeric_limits<double>::infinity());
    }
    return keep_waiting(accepted_ ? "the end of the goal" : action_name_ + " to accept the goal");
  }

  void give_up() override {
    if (const auto goal = std::exchange(goal_, nullptr)) {
      goal->cancel();
      last_cancelled_ = goal;
    }
  }

  BT::NodeStatus end() {
    const auto outcome = std::exchange(goal_, nullptr)->outcome();
    if (outcome.code != rclcpp_action::ResultCode::SUCCEEDED) {
      throw BT::RuntimeError("the matcher stopped listening. It was deactivated, or another client cancelled it.");
    }
    return read(*outcome.result);
  }

  Servers find_servers() const {
    Servers servers;
    for (const auto& publisher : node_.graph->get_publishers_info_by_topic(action_name_ + "/_action/status")) {
      servers.emplace(publisher.endpoint_gid().begin(), publisher.endpoint_gid().end());
    }
    return servers;
  }

  /// A matcher that was restarted is ready too, but knows nothing of the goal.
  bool server_is_gone() const {
    const Servers now = find_servers();
    const auto is_left = [&now](const auto& server) { return now.count(server) > 0; };
    const bool replaced = !servers_.empty() && std::none_of(servers_.begin(), servers_.end(), is_left);
    return replaced || !client_->action_server_is_ready();
  }

  const std::string action_name_;
  typename Goal<Action>::Client::SharedPtr client_;
  std::shared_ptr<Goal<Action>> goal_;
  std::weak_ptr<Goal<Action>> last_cancelled_;
  Servers servers_;
  bool accepted_ = false;
};

}  // namespace sse_matcher_bt
