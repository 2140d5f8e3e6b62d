#include "goal.hpp"

namespace sse_matcher_bt {

std::shared_ptr<Goal> Goal::send(Client& client, const Action::Goal& message, const rclcpp::Logger& logger) {
  auto goal = std::make_shared<Goal>(client, logger);
  Client::SendGoalOptions options;
  options.goal_response_callback = [goal](Client::GoalHandle::SharedPtr handle) { goal->on_response(handle); };
  options.result_callback = [goal](const Client::WrappedResult& outcome) { goal->on_result(outcome); };
  client.async_send_goal(message, options);
  return goal;
}

Goal::Stage Goal::stage() const {
  const std::scoped_lock lock(mutex_);
  return stage_;
}

Goal::Client::WrappedResult Goal::outcome() const {
  const std::scoped_lock lock(mutex_);
  return outcome_;
}

void Goal::cancel() {
  std::unique_lock lock(mutex_);
  cancelled_ = true;
  if (stage_ == Stage::kEnded) {
    report_loss();
  } else if (const auto handle = handle_.lock()) {
    lock.unlock();
    withdraw(handle);
  }
}

void Goal::wait_until_over(std::chrono::milliseconds limit) const {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, limit, [this] { return stage_ == Stage::kRejected || stage_ == Stage::kEnded; });
}

void Goal::on_response(const Client::GoalHandle::SharedPtr& handle) {
  std::unique_lock lock(mutex_);
  handle_ = handle;
  stage_ = handle ? Stage::kAccepted : Stage::kRejected;
  changed_.notify_all();
  if (handle && cancelled_) {
    lock.unlock();
    withdraw(handle);
  }
}

void Goal::on_result(const Client::WrappedResult& outcome) {
  const std::scoped_lock lock(mutex_);
  outcome_ = outcome;
  stage_ = Stage::kEnded;
  changed_.notify_all();
  if (cancelled_) {
    report_loss();
  }
}

void Goal::withdraw(const Client::GoalHandle::SharedPtr& handle) {
  try {
    client_.async_cancel_goal(handle);
  } catch (const rclcpp_action::exceptions::UnknownGoalHandleError&) {
    // It has ended meanwhile.
  } catch (const rclcpp::exceptions::RCLError& error) {
    // A tree is also halted by its destructor, where an exception would end the process.
    RCLCPP_WARN(logger_, "Listen could not cancel its goal: %s", error.what());
  }
}

void Goal::report_loss() const {
  for (const auto& intent : outcome_.result->result.intents) {
    // Urgent intents are published as well, so they are not lost.
    if (!intent.urgent) {
      RCLCPP_WARN(logger_, "Listen was halted as %s matched, which is not carried out.", intent.name.c_str());
    }
  }
}

}  // namespace sse_matcher_bt
