#include <optional>

#include <lifecycle_msgs/msg/transition.hpp>

#include "rig.hpp"

using lifecycle_msgs::msg::Transition;

class Listen : public RobotWithMatcher {
 protected:
  /// Returns once the matcher listens, which its prompt shows.
  void listen(const std::string& ports = "") {
    load(R"(<Listen prompt="Your orders?" server_timeout="60" )" + ports + "/>");
    tick_until_said("Your orders?");
  }

  /// Leaves the tree with a goal that is sent, and cannot be accepted until the matcher is thawed.
  void send_a_goal_to_a_frozen_matcher() {
    listen();
    say("wave your hand");
    ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
    shared_matcher().freeze();
    ASSERT_EQ(tree.tickOnce(), NodeStatus::RUNNING);
  }

  void expect_one_goal_to_be_cancelled() {
    spin_until("a cancelled goal", [this] { return !cancelled_goals.empty(); });
    EXPECT_EQ(cancelled_goals.size(), 1u);
  }
};

TEST_F(Listen, RunsPastWhatDoesNotMatch) {
  listen();
  say("bananas are yellow");
  say("go to the kitchen");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  EXPECT_EQ(text("intent"), "go_to");
  EXPECT_EQ(text("slot_room"), "kitchen");
}

TEST_F(Listen, FailsWhenItsTimeIsUpAndLeavesNothingOfTheLastMatch) {
  blackboard->set("seconds", 0.0);
  listen(R"(timeout="{seconds}")");
  say("go to the bedroom");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  blackboard->set("seconds", 0.1);
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  EXPECT_EQ(text("intent"), "");
  EXPECT_TRUE(is_empty("slot_room"));
}

TEST_F(Listen, FailsOnANegativeTimeout) {
  load(R"(<Listen timeout="-1"/>)");
  EXPECT_EQ(tree.tickOnce(), NodeStatus::FAILURE);
}

TEST_F(Listen, HasSeveralCommandsRefusedAloudAndListensOn) {
  listen();
  say("go to the kitchen and then wave your hand");
  tick_until_said("one thing at a time");
  say("wave your hand");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  EXPECT_EQ(text("intent"), "wave");
}

TEST_F(Listen, EndsOnAnUrgentEntryOutsideItsGroups) {
  listen(R"(groups="gestures")");
  say("go to the kitchen");
  say("stop");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  EXPECT_EQ(text("intent"), "stop");
}

TEST_F(Listen, CancelsWhenHalted) {
  listen();
  tree.haltTree();
  expect_one_goal_to_be_cancelled();
}

TEST_F(Listen, CancelsWhenHaltedBeforeTheGoalIsAccepted) {
  send_a_goal_to_a_frozen_matcher();
  tree.haltTree();
  shared_matcher().thaw();
  expect_one_goal_to_be_cancelled();
}

TEST_F(Listen, CancelsWhenItsTreeIsDestroyed) {
  listen();
  { const BT::Tree doomed = std::move(tree); }
  expect_one_goal_to_be_cancelled();
}

TEST_F(Listen, LetsItsTreeBeDestroyedAfterRosHasShutDown) {
  const auto context = std::make_shared<rclcpp::Context>();
  context->init(0, nullptr, rclcpp::InitOptions().auto_initialize_logging(false));
  const auto options = rclcpp::NodeOptions().context(context).enable_rosout(false);
  blackboard->set("node", std::make_shared<rclcpp::Node>("interrupted", shared_matcher().space, options));
  // If the cancellation can no longer be sent, the goal must not take the utterances of later tests.
  listen(R"(speaker="nobody")");
  context->shutdown("Ctrl-C");
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  EXPECT_NO_THROW({ const BT::Tree doomed = std::move(tree); });
}

TEST_F(Listen, FailsWhenTheMatcherDoesNotRespondAndCancelsOnceItDoes) {
  blackboard->set("patience", 60.0);
  load(R"(<Listen timeout="{seconds}" server_timeout="{patience}"/>)");
  blackboard->set("seconds", 0.01);
  ASSERT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  shared_matcher().freeze();
  blackboard->set("seconds", 0.0);
  blackboard->set("patience", 0.1);
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  shared_matcher().thaw();
  expect_one_goal_to_be_cancelled();
}

TEST_F(Listen, FailsWhenTheMatcherIsDeactivatedAndUntilItIsActiveAgain) {
  listen();
  transition(Transition::TRANSITION_DEACTIVATE);
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
  transition(Transition::TRANSITION_ACTIVATE);
  tick_until_said("Your orders?");
}

TEST_F(Robot, ListenFailsWhenTheMatcherIsKilledAndStartedAgain) {
  std::optional<Matcher> matcher(std::in_place, "restarted");
  join(*matcher);
  load(R"(<Listen prompt="Your orders?" server_timeout="60"/>)");
  tick_until_said("Your orders?");
  matcher->crash();
  matcher.emplace("restarted");
  spin_until("the new matcher", [this] {
    say("wave your hand");
    return !heard.empty();
  });
  EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE);
}
