#include <tinyxml2.h>

#include <cmath>
#include <map>
#include <typeindex>

#include <rclcpp_lifecycle/lifecycle_node.hpp>

#include "rig.hpp"

TEST_F(RobotWithMatcher, ALifecycleNodeOnTheBlackboardServesToo) {
  blackboard = BT::Blackboard::create();
  blackboard->set("node", std::make_shared<rclcpp_lifecycle::LifecycleNode>("managed", shared_matcher().space));
  load(R"(<Sequence><MatchText text="stop" server_timeout="60"/>
          <Listen prompt="What now?" server_timeout="60"/></Sequence>)");
  tick_until_said("What now?");
  say("stop");
  EXPECT_EQ(tick_to_the_end(), NodeStatus::SUCCESS);
}

TEST_F(Robot, TheExampleTreeTakesOrdersFromTheHomeBank) {
  const Matcher matcher("home", "");
  join(matcher);
  tree = factory.createTreeFromFile(PACKAGE_FOLDER "/trees/take_order.xml", blackboard);
  const auto order = [this](const std::string& words) {
    tick_until_said("What shall I do?");
    say(words);
    return tick_to_the_end();
  };
  ASSERT_EQ(order("go to the kitchen"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("destination"), "kitchen");
  ASSERT_EQ(order("turn 45 degrees to the right"), NodeStatus::SUCCESS);
  EXPECT_NEAR(blackboard->get<double>("radians"), -M_PI / 4, 1e-4);
  ASSERT_EQ(order("stop"), NodeStatus::SUCCESS);
  EXPECT_EQ(text("task"), "stand still");
}

TEST_F(Robot, WithNoMatcherBothNodesRunAndThenFail) {
  join("/nobody");
  for (const char* node : {R"(<MatchText text="stop" server_timeout="1"/>)", R"(<Listen server_timeout="1"/>)"}) {
    factory.clearRegisteredBehaviorTrees();
    load(node);
    EXPECT_EQ(tree.tickOnce(), NodeStatus::RUNNING) << node;
    EXPECT_EQ(tick_to_the_end(), NodeStatus::FAILURE) << node;
  }
}

TEST_F(Robot, IsIntentSucceedsOnlyForTheNamesItIsGiven) {
  load(R"(<IsIntent one_of="go_to;wave"/>)");
  EXPECT_EQ(tree.tickOnce(), NodeStatus::FAILURE);
  for (const std::string intent : {"go_to", "wave", "go", ""}) {
    blackboard->set("intent", intent);
    EXPECT_EQ(tree.tickOnce() == NodeStatus::SUCCESS, intent == "go_to" || intent == "wave") << intent;
  }
}

TEST_F(Robot, ATreeThatLacksSomethingIsRefusedWithItsName) {
  const auto expect_refusal = [this](const std::string& body, const std::string& name) {
    try {
      load(body);
      ADD_FAILURE() << body << " was loaded";
    } catch (const std::exception& error) {
      EXPECT_NE(std::string(error.what()).find(name), std::string::npos) << error.what();
    }
  };
  expect_refusal("<IsIntent/>", "\"one_of\"");
  expect_refusal("<Listen/>", "no entry \"node\"");
  blackboard->set("node", 7);
  expect_refusal("<Listen/>", "must be an rclcpp::Node::SharedPtr");
  blackboard = BT::Blackboard::create();
  join("/nobody");
  expect_refusal("<MatchText/>", "\"text\"");
}

namespace {

void expect_port_as_modelled(const BT::PortInfo& port, const tinyxml2::XMLElement& model) {
  const std::map<std::string, std::type_index> types = {
      {"BT::AnyTypeAllowed", typeid(BT::AnyTypeAllowed)},
      {"int", typeid(int)},
      {"double", typeid(double)},
      {"std::string", typeid(std::string)},
      {"std::vector<std::string>", typeid(Texts)},
      {"sse_msgs::msg::MatchResult", typeid(MatchResult)},
  };
  EXPECT_STREQ(model.Name(), port.direction() == BT::PortDirection::INPUT ? "input_port" : "output_port");
  EXPECT_TRUE(types.at(model.Attribute("type")) == port.type());
  EXPECT_EQ(model.GetText(), port.description());
  const std::string fallback = model.Attribute("default") ? model.Attribute("default") : "";
  if (port.type() == typeid(double)) {
    EXPECT_EQ(std::stod(fallback), port.defaultValue().cast<double>());
  } else {
    EXPECT_EQ(fallback, port.defaultValueString());
  }
}

}  // namespace

TEST_F(Robot, TheGrootModelHasEveryNodeAndPortAsThePluginDeclaresIt) {
  auto nodes = factory.manifests();
  for (const auto& name : factory.builtinNodes()) {
    nodes.erase(name);
  }
  tinyxml2::XMLDocument file;
  ASSERT_EQ(file.LoadFile(PACKAGE_FOLDER "/trees/groot_model.xml"), tinyxml2::XML_SUCCESS);
  const auto* models = file.RootElement()->FirstChildElement("TreeNodesModel");
  for (const auto* model = models->FirstChildElement(); model; model = model->NextSiblingElement()) {
    const std::string id = model->Attribute("ID");
    auto& node = nodes.at(id);
    EXPECT_EQ(model->Name(), BT::toStr(node.type)) << id;
    for (const auto* port = model->FirstChildElement(); port; port = port->NextSiblingElement()) {
      SCOPED_TRACE(id + " " + port->Attribute("name"));
      expect_port_as_modelled(node.ports.at(port->Attribute("name")), *port);
      node.ports.erase(port->Attribute("name"));
    }
    EXPECT_TRUE(node.ports.empty()) << "the model of " << id << " lacks a port";
    nodes.erase(id);
  }
  EXPECT_TRUE(nodes.empty()) << "the model lacks a node";
}
