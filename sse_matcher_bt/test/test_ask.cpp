#include "rig.hpp"

class Ask : public RobotWithMatcher {
 protected:
  NodeStatus reply(const std::string& ports, const std::string& words) {
    load(R"(<Ask prompt="Tell me." outcome="{outcome}" server_timeout="60" )" + ports + "/>");
    tick_until_said("Tell me.");
    say(words);
    return tick_to_the_end();
  }
};

TEST_F(Ask, GivesAChoiceAsText) {
  ASSERT_EQ(reply(R"(choices="tea|cuppa;coffee")", "a cuppa please"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("value"), "tea");
}

TEST_F(Ask, GivesAMeasureAsANumber) {
  ASSERT_EQ(reply(R"(expects="length" value="{metres}")", "fifty centimetres"), NodeStatus::SUCCESS);
  EXPECT_DOUBLE_EQ(blackboard->get<double>("metres"), 0.5);
}

TEST_F(Ask, FailsUponAStopAndHasNoValue) {
  EXPECT_EQ(reply(R"(expects="text")", "stop"), NodeStatus::FAILURE);
  EXPECT_EQ(text("outcome"), "stopped");
  EXPECT_TRUE(is_empty("value"));
}
