#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

#include <rclcpp_action/rclcpp_action.hpp>
#include <sse_msgs/action/listen.hpp>

namespace sse_matcher_bt {

/// One goal of the action `listen`, which can be cancelled at any stage. The tree's thread reads it, and the client's
/// callbacks write it and keep it alive until it has ended.
class Goal {
 public:
  using Action = sse_msgs::action::Listen;
  using Client = rclcpp_action::Client<Action>;
  enum class Stage { kSent, kAccepted, kRejected, kEnded };

  /// The client must outlive its callbacks and the last call of cancel().
  Goal(Client& client, const rclcpp::Logger& logger) : client_(client), logger_(logger) {}

  static std::shared_ptr<Goal> send(Client& client, const Action::Goal& message, const rclcpp::Logger& logger);

  Stage stage() const;
  /// Only at Stage::kEnded.
  Client::WrappedResult outcome() const;
  /// Returns at once. A goal that is not accepted yet is cancelled when it is.
  void cancel();
  void wait_until_over(std::chrono::milliseconds limit) const;

 private:
  void on_response(const Client::GoalHandle::SharedPtr& handle);
  void on_result(const Client::WrappedResult& outcome);
  void withdraw(const Client::GoalHandle::SharedPtr& handle);
  void report_loss() const;

  Client& client_;
  const rclcpp::Logger logger_;
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  Stage stage_ = Stage::kSent;
  bool cancelled_ = false;
  // Weak, because the handle owns the callback that owns this.
  std::weak_ptr<Client::GoalHandle> handle_;
  Client::WrappedResult outcome_{};
};

}  // namespace sse_matcher_bt
