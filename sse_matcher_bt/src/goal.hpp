#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

#include <rclcpp_action/rclcpp_action.hpp>

namespace sse_matcher_bt {

/// One goal of `listen` or `ask`, which can be cancelled at any stage. The tree's thread reads it, and the client's
/// callbacks write it and keep it alive until it has ended.
template <typename Action>
class Goal {
 public:
  using Client = rclcpp_action::Client<Action>;
  using Message = typename Action::Goal;
  using Handle = typename Client::GoalHandle::SharedPtr;
  using Outcome = typename Client::WrappedResult;
  enum class Stage { kSent, kAccepted, kRejected, kEnded };

  /// The client must outlive its callbacks and the last call of cancel().
  Goal(Client& client, const rclcpp::Logger& logger) : client_(client), logger_(logger) {}

  static std::shared_ptr<Goal> send(Client& client, const Message& message, const rclcpp::Logger& logger) {
    auto goal = std::make_shared<Goal>(client, logger);
    typename Client::SendGoalOptions options;
    options.goal_response_callback = [goal](Handle handle) { goal->on_response(handle); };
    options.result_callback = [goal](const Outcome& outcome) { goal->on_result(outcome); };
    client.async_send_goal(message, options);
    return goal;
  }

  Stage stage() const {
    const std::scoped_lock lock(mutex_);
    return stage_;
  }

  /// Only at Stage::kEnded.
  Outcome outcome() const {
    const std::scoped_lock lock(mutex_);
    return outcome_;
  }

  /// Returns at once. A goal that is not accepted yet is cancelled when it is.
  void cancel() {
    std::unique_lock lock(mutex_);
    cancelled_ = true;
    if (stage_ == Stage::kEnded) {
      report_loss();
    } else if (const auto handle = handle_.lock()) {
      lock.unlock();
      withdraw(handle);
    }
  }

  void wait_until_over(std::chrono::milliseconds limit) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, limit, [this] { return stage_ == Stage::kRejected || stage_ == Stage::kEnded; });
  }

 private:
  void on_response(const Handle& handle) {
    std::unique_lock lock(mutex_);
    handle_ = handle;
    stage_ = handle ? Stage::kAccepted : Stage::kRejected;
    changed_.notify_all();
    if (handle && cancelled_) {
      lock.unlock();
      withdraw(handle);
    }
  }

  void on_result(const Outcome& outcome) {
    const std::scoped_lock lock(mutex_);
    outcome_ = outcome;
    stage_ = Stage::kEnded;
    changed_.notify_all();
    if (cancelled_) {
      report_loss();
    }
  }

  void withdraw(const Handle& handle) {
    try {
      client_.async_cancel_goal(handle);
    } catch (const rclcpp_action::exceptions::UnknownGoalHandleError&) {
      // It has ended meanwhile.
    } catch (const rclcpp::exceptions::RCLError& error) {
      // A tree is also halted by its destructor, where an exception would end the process.
      RCLCPP_WARN(logger_, "A goal could not be cancelled: %s", error.what());
    }
  }

  void report_loss() const {
    for (const auto& intent : outcome_.result->result.intents) {
      // Urgent intents are published as well, so they are not lost.
      if (!intent.urgent) {
        RCLCPP_WARN(logger_, "Listen was halted as %s matched, which is not carried out.", intent.name.c_str());
      }
    }
  }

  Client& client_;
  const rclcpp::Logger logger_;
  mutable std::mutex mutex_;
  mutable std::condition_variable changed_;
  Stage stage_ = Stage::kSent;
  bool cancelled_ = false;
  // Weak, because the handle owns the callback that owns this.
  std::weak_ptr<typename Client::GoalHandle> handle_;
  Outcome outcome_{};
};

}  // namespace sse_matcher_bt
