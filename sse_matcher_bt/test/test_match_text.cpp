#include "rig.hpp"

class MatchText : public RobotWithMatcher {
 protected:
  void load_with(const std::string& ports = "") {
    load(R"(<MatchText text="{text}" answer="{answer}" result="{result}" server_timeout="60" )" + ports + "/>");
  }

  NodeStatus match(const std::string& words) {
    blackboard->set("text", words);
    return tick_to_the_end();
  }

  MatchResult result() const { return blackboard->get<MatchResult>("result"); }
};

TEST_F(MatchText, PutsTheIntentItsSlotsAndItsAnswerOnTheBlackboard) {
  load_with();
  ASSERT_EQ(match("go to the bedroom"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("intent"), "go_to");
  EXPECT_EQ(text("slot_room"), "bedroom");
  EXPECT_EQ(text("answer"), "Going to the bedroom.");
  ASSERT_EQ(match("去厨房"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("slot_room"), "kitchen");
}

TEST_F(MatchText, FailsOnAReplyWithNoMatchAndLeavesNothingOfTheLastOne) {
  load_with();
  ASSERT_EQ(match("go to the kitchen"), NodeStatus::SUCCESS);
  EXPECT_EQ(match("bananas are yellow"), NodeStatus::FAILURE);
  EXPECT_EQ(result().status, MatchResult::STATUS_REJECTED);
  EXPECT_EQ(text("intent"), "");
  EXPECT_TRUE(is_empty("slot_room"));
}

TEST_F(MatchText, ClearsTheSlotsThatANodeInAnotherSubtreeWrote) {
  load(R"(<Sequence><SubTree ID="First" _autoremap="true"/><SubTree ID="Second" _autoremap="true"/></Sequence>)",
       R"(<BehaviorTree ID="First"><Sequence>
            <MatchText text="go to the kitchen" server_timeout="60"/><Script code="before := slot_room"/>
          </Sequence></BehaviorTree>
          <BehaviorTree ID="Second"><MatchText text="wave your hand" server_timeout="60"/></BehaviorTree>)");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  EXPECT_EQ(text("before"), "kitchen");
  EXPECT_EQ(text("intent"), "wave");
  EXPECT_TRUE(is_empty("slot_room"));
}

TEST_F(MatchText, WorksInASubtreeThatRemapsNothing) {
  load(R"(<SubTree ID="Inner"/>)", R"(<BehaviorTree ID="Inner">
      <MatchText text="go to the kitchen" intent="{@order}" slot_prefix="@order_" server_timeout="60"/>
    </BehaviorTree>)");
  ASSERT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
  EXPECT_EQ(text("order"), "go_to");
  EXPECT_EQ(text("order_room"), "kitchen");
}

TEST_F(MatchText, GivesASlotTheTypeThatItHasInEachCommand) {
  load_with();
  ASSERT_EQ(match("drive forward 50 centimetres"), NodeStatus::SUCCESS);
  EXPECT_TRUE(blackboard->getEntry("slot_amount")->value.isType<double>());
  EXPECT_DOUBLE_EQ(blackboard->get<double>("slot_amount"), 0.5);
  ASSERT_EQ(match("write down milk"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("slot_amount"), "milk");
}

TEST_F(MatchText, GivesEveryValueOfASlotThatTakesMany) {
  load_with();
  ASSERT_EQ(match("mop the kitchen and the bedroom"), NodeStatus::SUCCESS);
  EXPECT_EQ(blackboard->get<Texts>("slot_rooms"), (Texts{"kitchen", "bedroom"}));
  ASSERT_EQ(match("mop the bedroom"), NodeStatus::SUCCESS);
  EXPECT_EQ(blackboard->get<Texts>("slot_rooms"), Texts{"bedroom"});
}

TEST_F(MatchText, FailsRatherThanRoundANumberForAPortThatTakesWholeOnes) {
  load(R"(<Sequence>
            <MatchText text="{text}" server_timeout="60"/>
            <Repeat num_cycles="{slot_amount}"><Script code="steps += 1"/></Repeat>
          </Sequence>)");
  blackboard->set("steps", 0);
  ASSERT_EQ(match("drive forward 3 metres"), NodeStatus::SUCCESS);
  EXPECT_EQ(match("drive forward 2.5 metres"), NodeStatus::FAILURE);
  EXPECT_EQ(blackboard->get<int>("steps"), 3);
  EXPECT_EQ(text("intent"), "");
}

TEST_F(MatchText, RefusesSeveralCommandsAndSaysWhy) {
  load_with();
  EXPECT_EQ(match("go to the kitchen and then wave your hand"), NodeStatus::FAILURE);
  EXPECT_EQ(result().reason, MatchResult::REASON_TOO_MANY);
  EXPECT_NE(text("answer"), "");
}

TEST_F(MatchText, KeepsToItsGroups) {
  load_with(R"(groups="gestures")");
  EXPECT_EQ(match("go to the kitchen"), NodeStatus::FAILURE);
  EXPECT_EQ(match("wave your hand"), NodeStatus::SUCCESS);
}

TEST_F(MatchText, TakesTheReplyToAQuestionWithinAConversation) {
  load_with(R"(conversation="tablet")");
  ASSERT_EQ(match("go to the"), NodeStatus::FAILURE);
  ASSERT_EQ(match("the bedroom"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("intent"), "go_to");
  EXPECT_EQ(text("slot_room"), "bedroom");
}

TEST_F(MatchText, GetsAReplyToBytesThatAreNoText) {
  load_with();
  match(std::string("wave\0your \xff", 11));
  EXPECT_EQ(result().text, "wave your \xef\xbf\xbd");
}

TEST_F(MatchText, FailsWhileItsTextIsNotOnTheBlackboard) {
  load_with();
  EXPECT_EQ(tree.tickOnce(), NodeStatus::FAILURE);
}

TEST_F(MatchText, NeverTakesALateReplyForTheNextTexts) {
  load_with();
  ASSERT_EQ(match("wave your hand"), NodeStatus::SUCCESS);
  shared_matcher().freeze();
  blackboard->set("text", std::string("go to the kitchen"));
  ASSERT_EQ(tree.tickOnce(), NodeStatus::RUNNING);
  EXPECT_EQ(text("intent"), "");
  tree.haltTree();
  shared_matcher().thaw();
  ASSERT_EQ(match("go to the bedroom"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("slot_room"), "bedroom");
}
