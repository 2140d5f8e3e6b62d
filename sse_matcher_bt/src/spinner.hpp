#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include <rclcpp/rclcpp.hpp>

#include "ros_node.hpp"

namespace sse_matcher_bt {

/// A callback group with a thread that serves it.
///
/// Nav2 does not spin the node on its blackboard: each of its tree nodes spins a group of its own while it is ticked.
/// That is not enough here, since a goal that is accepted after the last tick has still to be cancelled.
class Spinner {
 public:
  explicit Spinner(const RosNode& node)
      : group_(node.base->create_callback_group(rclcpp::CallbackGroupType::MutuallyExclusive, false)),
        executor_(options_for(node)) {
    executor_.add_callback_group(group_, node.base);
    thread_ = std::thread([this, base = node.base, logger = node.logging->get_logger()] {
      while (!stopping_ && base->get_context()->is_valid()) {
        spin_once(*base->get_context(), logger);
      }
    });
  }

  ~Spinner() { stop(); }

  const rclcpp::CallbackGroup::SharedPtr& group() const { return group_; }

  /// No callback runs after this.
  void stop() {
    stopping_ = true;
    if (thread_.joinable()) {
      executor_.cancel();
      thread_.join();
    }
  }

 private:
  static rclcpp::ExecutorOptions options_for(const RosNode& node) {
    rclcpp::ExecutorOptions options;
    options.context = node.base->get_context();
    return options;
  }

  void spin_once(const rclcpp::Context& context, const rclcpp::Logger& logger) {
    try {
      // The limit covers a cancel() that comes just before the wait begins.
      executor_.spin_once(std::chrono::milliseconds(200));
    } catch (const std::exception& error) {
      // An exception that left this thread would end the whole navigator.
      if (context.is_valid()) {
        RCLCPP_ERROR(logger, "A reply of the matcher could not be handled: %s", error.what());
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
      }
    }
  }

  rclcpp::CallbackGroup::SharedPtr group_;
  rclcpp::executors::SingleThreadedExecutor executor_;
  std::atomic<bool> stopping_{false};
  std::thread thread_;
};

}  // namespace sse_matcher_bt
