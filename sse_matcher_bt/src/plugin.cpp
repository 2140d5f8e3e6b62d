#include <behaviortree_cpp/bt_factory.h>

#include "ask.hpp"
#include "is_intent.hpp"
#include "listen.hpp"
#include "match_text.hpp"

BT_REGISTER_NODES(factory) {
  factory.registerNodeType<sse_matcher_bt::Ask>("Ask");
  factory.registerNodeType<sse_matcher_bt::IsIntent>("IsIntent");
  factory.registerNodeType<sse_matcher_bt::Listen>("Listen");
  factory.registerNodeType<sse_matcher_bt::MatchText>("MatchText");
}
