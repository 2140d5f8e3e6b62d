// Starts the real matcher as its own process, and ticks trees against it the way Nav2 does.
#pragma once

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include <behaviortree_cpp/bt_factory.h>
#include <behaviortree_cpp/utils/shared_library.h>
#include <gtest/gtest.h>

#include <action_msgs/msg/goal_status_array.hpp>
#include <ament_index_cpp/get_package_prefix.hpp>
#include <lifecycle_msgs/srv/change_state.hpp>
#include <lifecycle_msgs/srv/get_state.hpp>
#include <rclcpp/rclcpp.hpp>
#include <sse_msgs/msg/match_result.hpp>
#include <std_msgs/msg/string.hpp>

using BT::NodeStatus;
using sse_msgs::msg::MatchResult;
using Texts = std::vector<std::string>;

/// The limit only ends a test that hangs: nothing is expected to take this long.
inline void wait_for(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error("gave up waiting for " + what);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

/// The node, in a namespace of its own. With no `bank` it loads its default, examples/home.yaml.
class Matcher {
 public:
  explicit Matcher(const std::string& name, const std::string& bank = PACKAGE_FOLDER "/test/bank.yaml")
      : space("/" + name + "_" + std::to_string(getpid())) {
    Texts words = {ament_index_cpp::get_package_prefix("sse_matcher_pkg") + "/lib/sse_matcher_pkg/matcher_node",
                   "--ros-args", "-r", "__ns:=" + space, "-p", "encoder:=none", "-p", "pair_model:=none"};
    if (!bank.empty()) {
      words.insert(words.end(), {"-p", "bank:=" + bank});
    }
    std::vector<char*> arguments;
    for (auto& word : words) {
      arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    pid_ = fork();
    if (pid_ < 0) {
      throw std::runtime_error("the matcher cannot be started");
    }
    if (pid_ == 0) {
      // So that a test that crashes leaves no node behind.
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      execv(arguments[0], arguments.data());
      _exit(127);
    }
  }
  Matcher(const Matcher&) = delete;

  ~Matcher() {
    thaw();
    kill(pid_, SIGINT);
    waitpid(pid_, nullptr, 0);
  }

  /// It stays visible, but responds to nothing.
  void freeze() const {
    kill(pid_, SIGSTOP);
    waitpid(pid_, nullptr, WUNTRACED);
  }
  void thaw() const { kill(pid_, SIGCONT); }
  void crash() const { kill(pid_, SIGKILL); }

  const std::string space;

 private:
  pid_t pid_;
};

/// A tree, with a recogniser and a voice beside it.
class Robot : public testing::Test {
 protected:
  void SetUp() override { factory.registerFromPlugin(BT::SharedLibrary::getOSName("sse_matcher_bt")); }

  static Matcher& shared_matcher() {
    static Matcher matcher("shared");
    return matcher;
  }

  void join(const std::string& space) {
    // Nothing spins the tree's node, as in Nav2.
    blackboard->set("node", std::make_shared<rclcpp::Node>("navigator", space));
    node_ = std::make_shared<rclcpp::Node>("robot", space);
    executor_.add_node(node_);
    recogniser_ = node_->create_publisher<String>("utterance", 10);
    voice_ = node_->create_subscription<String>("answer_text", 10, [this](const String& s) { said.push_back(s.data); });
    results_ = node_->create_subscription<MatchResult>("match_result", 10,
                                                       [this](const MatchResult& one) { heard.push_back(one); });
    goals_ = node_->create_subscription<Goals>("listen/_action/status", rclcpp::QoS(10).transient_local(),
                                               [this](const Goals& goals) { note(goals); });
  }

  void join(const Matcher& matcher) {
    join(matcher.space);
    using lifecycle_msgs::srv::GetState;
    wait_for("the matcher to be active", [this] {
      return call<GetState>("sse_matcher/get_state", GetState::Request())->current_state.label == "active";
    });
    spin_until("the topics", [this] { return voice_->get_publisher_count() && results_->get_publisher_count(); });
    cancelled_goals.clear();
    joined_at_ = node_->now();
  }

  void load(const std::string& body, const std::string& more_trees = "") {
    tree = factory.createTreeFromText(R"(<root BTCPP_format="4" main_tree_to_execute="Main"><BehaviorTree ID="Main">)" +
                                          body + "</BehaviorTree>" + more_trees + "</root>",
                                      blackboard);
  }

  NodeStatus tick_to_the_end() {
    NodeStatus status = NodeStatus::RUNNING;
    spin_until("the tree to end", [&] { return (status = tree.tickOnce()) != NodeStatus::RUNNING; });
    return status;
  }

  void tick_until_said(const std::string& words) {
    spin_until("\"" + words + "\"", [&] {
      if (tree.tickOnce() != NodeStatus::RUNNING) {
        throw std::runtime_error("the tree ended before the robot said \"" + words + "\"");
      }
      return std::any_of(said.begin(), said.end(), [&](const auto& s) { return s.find(words) != std::string::npos; });
    });
    said.clear();
  }

  void spin_until(const std::string& what, const std::function<bool()>& condition) {
    wait_for(what, [&] {
      executor_.spin_some();
      return condition();
    });
  }

  void say(const std::string& text) {
    spin_until("the matcher's ear", [this] { return recogniser_->get_subscription_count() > 0; });
    recogniser_->publish(String().set__data(text));
  }

  void transition(uint8_t id) {
    lifecycle_msgs::srv::ChangeState::Request request;
    request.transition.id = id;
    ASSERT_TRUE(call<lifecycle_msgs::srv::ChangeState>("sse_matcher/change_state", request)->success);
  }

  std::string text(const std::string& key) const { return blackboard->get<std::string>(key); }

  bool is_empty(const std::string& key) const {
    const auto entry = blackboard->getEntry(key);
    return !entry || entry->value.empty();
  }

  BT::BehaviorTreeFactory factory;
  BT::Blackboard::Ptr blackboard = BT::Blackboard::create();
  BT::Tree tree;
  Texts said;
  std::vector<MatchResult> heard;
  /// Only those that were accepted during this test.
  std::set<std::array<uint8_t, 16>> cancelled_goals;

 private:
  using String = std_msgs::msg::String;
  using Goals = action_msgs::msg::GoalStatusArray;

  template <typename Service>
  typename Service::Response::SharedPtr call(const std::string& name, const typename Service::Request& request) {
    const auto client = node_->create_client<Service>(name);
    spin_until(name, [&] { return client->service_is_ready(); });
    auto reply = client->async_send_request(std::make_shared<typename Service::Request>(request));
    spin_until(name, [&] { return reply.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    return reply.get();
  }

  void note(const Goals& goals) {
    for (const auto& goal : goals.status_list) {
      if (goal.status == goal.STATUS_CANCELED && rclcpp::Time(goal.goal_info.stamp) >= joined_at_) {
        cancelled_goals.insert(goal.goal_info.goal_id.uuid);
      }
    }
  }

  rclcpp::Node::SharedPtr node_;
  rclcpp::executors::SingleThreadedExecutor executor_;
  rclcpp::Publisher<String>::SharedPtr recogniser_;
  rclcpp::SubscriptionBase::SharedPtr voice_, results_, goals_;
  rclcpp::Time joined_at_{0, 0, RCL_ROS_TIME};
};

/// Beside an active matcher that the tests share.
class RobotWithMatcher : public Robot {
 protected:
  void SetUp() override {
    Robot::SetUp();
    join(shared_matcher());
  }
  void TearDown() override { shared_matcher().thaw(); }
};
